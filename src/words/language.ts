import type { Pattern } from "./compile.ts";

export interface Language {
  /** For `Intl` and the `lang` attribute. */
  readonly locale: string;
  translate(english: Pattern): Pattern;
}

export const ENGLISH: Language = { locale: "en-GB", translate: (english) => english };

export const TEST_TAG = "en-xa";

let current = ENGLISH;

export function currentLanguage(): Language {
  return current;
}

/** A widget calls this before it draws or handles an event, so that one page can mix languages. */
export function speak(language: Language): void {
  current = language;
}
