import font from "@fontsource-variable/source-sans-3/files/source-sans-3-latin-wght-normal.woff2?inline";
import { fontFace } from "#runtime/font-face.ts";
import { EMBED_CHUNK } from "#runtime/embed-chunk.ts";
import { chunkOf, gather, pack } from "#runtime/pack.ts";
import { elementMarkup, escapeHtml, type Shared } from "./snippets.ts";

/** One page that asks for nothing else. It holds every widget, since some show others inside. */
export async function singleFile(shared: Shared): Promise<string> {
  const entry = chunkOf(EMBED_CHUNK);
  const script = pack(entry, await gather(entry))
    // Inside a script element, these would end or hide the rest of it.
    .replace(/<(?=\/?script|!--)/gi, "\\x3c");
  const { theme } = shared.state;
  const scheme = theme === "light" || theme === "dark" ? theme : "light dark";
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<title>${escapeHtml(shared.title)} · Odd Swap</title>
<link rel="icon" href="data:,">
<style data-oddswap-font>${fontFace(font)}main{max-width:60rem;margin:2vw auto}</style>
</head>
<body>
<main>${elementMarkup(shared)}</main>
<script>${script}</script>
</body>
</html>
`;
}
