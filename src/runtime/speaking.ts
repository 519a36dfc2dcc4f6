import { ENGLISH, speak, type Language } from "#words/language.ts";
import { langAround, translationFor } from "./languages.ts";
import { whenOnline } from "./network.ts";

interface Speaker {
  readonly tag?: string;
  readonly language?: Language;
  redraw(): void;
}

const speakers = new Map<Node, Speaker>();
/** By tag, once their translations have arrived. */
const languages = new Map<string | undefined, Language>([[undefined, ENGLISH]]);

const tagOf = (root: Node): string | undefined =>
  translationFor(langAround((root as ShadowRoot).host));

function redrawChanged(): void {
  for (const [root, { tag, language, redraw }] of [...speakers]) {
    if (speakers.has(root) && (tag !== tagOf(root) || language !== languages.get(tag))) redraw();
  }
}

async function fetch(tag: string): Promise<void> {
  try {
    const { fetchLanguage } = await import("./translations.ts");
    languages.set(tag, await fetchLanguage(tag, (root) => speakers.get(root)?.language));
  } catch {
    // English is better than nothing, until the network is back.
    languages.set(tag, ENGLISH);
    oddswapLoader.languages.delete(tag);
    whenOnline(() => speakers.size > 0 && void fetch(tag));
  }
  redrawChanged();
}

/** The arrival of each language that has been asked for. */
const arrivals = new Map<string, Promise<void>>();

function ask(tag: string): Promise<void> {
  if (!arrivals.has(tag)) arrivals.set(tag, fetch(tag));
  return arrivals.get(tag)!;
}

/** Makes a language that of the page's own scripts, and of any widget that has yet to load. */
export function speakThroughout(tag: string): Promise<void> {
  return ask(tag).then(() => speak(languages.get(tag)!));
}

let observer: MutationObserver | undefined;

/** The language that a root should be drawn in, if it has arrived. `redraw` is called on a change. */
export function languageFor(root: ShadowRoot, redraw: () => void): Language | undefined {
  const tag = tagOf(root);
  if (tag) void ask(tag);
  if (!observer) {
    observer = new MutationObserver(redrawChanged);
    observer.observe(document, { subtree: true, attributeFilter: ["lang"] });
  }
  speakers.set(root, { tag, language: languages.get(tag), redraw });
  return languages.get(tag);
}

export function stopSpeaking(root: ShadowRoot): void {
  speakers.delete(root);
}
