import { TEST_TAG } from "#words/language.ts";

/** The tags of the translations. A catalogue in `locales/` is all it takes to be one. */
export const TRANSLATIONS: readonly string[] = Object.keys(
  import.meta.glob("../../locales/*.po", { query: "?raw" }),
).map((path) => path.split("/").at(-1)!.slice(0, -".po".length));

/** The translation for a `lang` such as "es-MX". English, and any that we lack, has none. */
export function translationFor(lang: string): string | undefined {
  const tag = lang.trim().toLowerCase();
  // A widget inside another is handed the locale whose formats the test language borrows.
  if (tag.endsWith("-xa")) return TEST_TAG;
  return TRANSLATIONS.find((own) => own === tag || own === tag.split(/[-_]/)[0]);
}

/** The nearest `lang` around an element, through any shadow roots. */
export function langAround(element: Element | undefined): string {
  if (!element) return "";
  const marked = element.closest('[lang]:not([lang=""])');
  return marked?.getAttribute("lang") ?? langAround((element.getRootNode() as ShadowRoot).host);
}
