import { options, type Component, type VNode } from "preact";
import type { Pattern } from "#words/compile.ts";
import { keyOf } from "#words/key.ts";
import { speak, TEST_TAG, type Language } from "#words/language.ts";

/** Preact's hook before each component draws, and its parent node, under their published names. */
type Hooks = typeof options & { __r?(vnode: VNode & { __c?: Component & { __P?: Node } }): void };

type LanguageOf = (root: Node) => Language | undefined;

let isFollowing = false;

/** Makes each widget draw, and handle its events, in its own language. */
function followWidgets(languageOf: LanguageOf): void {
  if (isFollowing) return;
  isFollowing = true;
  const hooks: Hooks = options;
  const { __r: beforeDrawing, event: beforeEvent } = hooks;
  function enter(node: Node | undefined): void {
    // A node that is not yet in a root is being drawn by a parent, which has already spoken.
    const language = node && languageOf(node.getRootNode());
    if (language) speak(language);
  }
  hooks.__r = (vnode) => (enter(vnode.__c?.__P), beforeDrawing?.(vnode));
  hooks.event = (event) => (enter(event.currentTarget as Node), beforeEvent?.(event) ?? event);
}

/** The widgets' font has only Latin letters until a language needs others. */
async function addLetters(tag: string): Promise<void> {
  if (new Intl.Locale(tag).maximize().script !== "Cyrl") return;
  const { default: font } =
    await import("@fontsource-variable/source-sans-3/files/source-sans-3-cyrillic-wght-normal.woff2?inline");
  const traits = { weight: "200 900", unicodeRange: "U+301,U+400-45F,U+490-491,U+4B0-4B1,U+2116" };
  document.fonts.add(new FontFace("Oddswap Sans", `url(${font})`, traits));
}

/** Fetches the translations of every chunk that is here. Later chunks bring their own. */
export async function fetchLanguage(tag: string, languageOf: LanguageOf): Promise<Language> {
  followWidgets(languageOf);
  if (tag === TEST_TAG) return (await import("#words/test-language.ts")).TEST_LANGUAGE;
  // Without it, the system's font does.
  addLetters(tag).catch(() => {});
  const { chunks, languages, inherited, require: open } = oddswapLoader;
  languages.add(tag);
  const worded = Object.keys(chunks).filter((id) => chunks[id]!.words && chunks[id]!.exports);
  const arrivals = worded.map(async (id) => open(`${tag}/${id}`));
  await Promise.allSettled(arrivals);
  await Promise.all(arrivals.filter((_, at) => !inherited.includes(worded[at]!)));

  const table: Record<string, Pattern> = {};
  function lookUp(key: string): Pattern | undefined {
    if (table[key]) return table[key];
    const arrived = Object.keys(chunks).filter((id) => id.startsWith(`${tag}/`));
    Object.assign(table, ...arrived.map(open));
    return table[key];
  }
  return { locale: tag, tag, translate: (english) => lookUp(keyOf(english)) ?? english };
}
