import font from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?inline";
import { EMBED_CHUNK } from "#runtime/embed-chunk.ts";
import { fontFace } from "#runtime/font-face.ts";
import { TRANSLATIONS } from "#runtime/languages.ts";
import { startLoader } from "#runtime/loader.ts";
import { chunkOf, pack } from "#runtime/pack.ts";
import { definitionOf } from "#runtime/registry.ts";
import { currentLanguage } from "#words/language.ts";
import { fetchCodeFor } from "../code-for.ts";
import { elementMarkup, escapeHtml, type Shared } from "./snippets.ts";

/** embed.js with the code of some widgets, and of no others. */
async function scriptFor(names: readonly string[], start?: () => void): Promise<string> {
  const spoken = currentLanguage().tag;
  const { ShareDialog } = await import("./dialog.tsx");
  // In a lesson, each pupil chooses a language.
  const tags = TRANSLATIONS.filter((tag) => tag === spoken || names.includes("lesson"));
  const code = await fetchCodeFor(names, tags, [chunkOf(ShareDialog)]);
  const first = start ? [chunkOf(start)] : [];
  const calls = first
    .map((id) => JSON.stringify(id))
    .map((id) => `(${startLoader})(${id},{},"");oddswapChunks[${id}].exports.default()`);
  // With no site, nothing in the file points to where it was made.
  return [pack(chunkOf(EMBED_CHUNK), [...code, ...first], ""), ...calls].join(";");
}

/**
 * One widget as a page that asks for nothing else. `start` is the default export of a module
 * fetched by `import()`, and runs before anything is drawn.
 */
export async function packPage(
  widget: Omit<Shared, "site"> & { lang?: string },
  start?: () => void,
): Promise<string> {
  const { name, title, state, lang = currentLanguage().locale } = widget;
  const { theme } = state;
  const markup = elementMarkup(widget);
  const definition = await definitionOf(name);
  const names = [name, ...((await definition?.holds?.(state)) ?? [])];
  // Inside a script element, these would end or hide the rest of it.
  const script = (await scriptFor(names, start)).replace(/<(?=\/?script|!--)/gi, "\\x3c");
  const scheme = theme === "light" || theme === "dark" ? theme : "light dark";
  return `<!doctype html>
<html lang="${escapeHtml(lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<title>${escapeHtml(title)} · Odd Swap</title>
<link rel="icon" href="data:,">
<style data-oddswap-font>${fontFace(font)}main{max-width:60rem;margin:2vw auto}</style>
</head>
<body>
<main>${markup}</main>
<script>${script}</script>
</body>
</html>
`;
}
