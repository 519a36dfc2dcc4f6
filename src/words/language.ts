import type { Pattern } from "./compile.ts";

export interface Language {
  /** For `Intl` and the `lang` attribute. */
  readonly locale: string;
  /** The name of its catalogue, and of its pages’ folder. English has none. */
  readonly tag?: string;
  translate(english: Pattern): Pattern;
}

export const ENGLISH: Language = { locale: "en-GB", translate: (english) => english };

export const TEST_TAG = "en-xa";

let current = ENGLISH;
let ask: (() => Language | undefined) | undefined;

export function currentLanguage(): Language {
  return ask?.() ?? current;
}

/** For the build, where pages are drawn across awaits and each has a language of its own. */
export function askForLanguage(source: typeof ask): void {
  ask = source;
}

/** A widget calls this before it draws or handles an event, so that one page can mix languages. */
export function speak(language: Language): void {
  current = language;
}
