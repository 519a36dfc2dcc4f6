import font from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?inline";
import type { Definition } from "#runtime/definition.ts";
import { EMBED_CHUNK } from "#runtime/embed-chunk.ts";
import { fontFace } from "#runtime/font-face.ts";
import { askersOf, chunkOf, gather, pack } from "#runtime/pack.ts";
import { definitionOf } from "#runtime/registry.ts";
import { currentLanguage } from "#words/language.ts";
import { escapeHtml } from "./snippets.ts";

export interface PackedPage {
  readonly title: string;
  /** The HTML of the page's body. */
  readonly markup: string;
  /** The widgets and figures that it shows. Those that they open are added. */
  readonly names: readonly string[];
  readonly theme?: string;
}

async function withGuests(names: readonly string[]): Promise<Definition[]> {
  const all = new Set(names);
  const definitions: Definition[] = [];
  for (const name of all) {
    const definition = await definitionOf(name);
    if (definition) definitions.push(definition);
    for (const guest of definition?.opens ?? []) all.add(guest);
  }
  return definitions;
}

/** embed.js with the code of some widgets, and of no others. */
async function scriptFor(names: readonly string[]): Promise<string> {
  const [definitions, { draw }, { ShareDialog }] = await Promise.all([
    withGuests(names),
    import("../draw.ts"),
    import("./dialog.tsx"),
  ]);
  const entry = chunkOf(EMBED_CHUNK);
  const own = definitions.map(chunkOf);
  // The catalogues are needed to find these widgets, but they lead to all the rest.
  const catalogues = [entry, ...oddswapLoader.chunks[entry]!.needs, ...own.flatMap(askersOf)];
  const code = await gather([...own, chunkOf(draw)], [...catalogues, chunkOf(ShareDialog)]);
  // With no site, nothing in the file points to where it was made.
  return pack(entry, [...catalogues, ...code], "");
}

/** One page that asks for nothing else. */
export async function packPage({ title, markup, names, theme }: PackedPage): Promise<string> {
  // Inside a script element, these would end or hide the rest of it.
  const script = (await scriptFor(names)).replace(/<(?=\/?script|!--)/gi, "\\x3c");
  const scheme = theme === "light" || theme === "dark" ? theme : "light dark";
  return `<!doctype html>
<html lang="${currentLanguage().locale}">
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
