import { unified } from "@astrojs/markdown-remark";
import mdx from "@astrojs/mdx";
import { defineConfig } from "astro/config";
import rehypeAutolinkHeadings from "rehype-autolink-headings";
import rehypeKatex from "rehype-katex";
import rehypeSlug from "rehype-slug";
import remarkMath from "remark-math";
import { forTheFloor } from "./src/build/browser-floor.ts";
import { slimFonts } from "./src/build/fonts.ts";
import { notebook } from "./src/build/integration.ts";

export default defineConfig({
  cacheDir: ".cache/astro",
  devToolbar: { enabled: false },
  // Astro's default drops the spaces between inline elements that are on separate lines.
  compressHTML: false,
  build: { assets: "assets", inlineStylesheets: "never" },
  markdown: {
    syntaxHighlight: false,
    processor: unified({
      remarkPlugins: [remarkMath],
      rehypePlugins: [rehypeSlug, [rehypeAutolinkHeadings, { behavior: "wrap" }], rehypeKatex],
    }),
  },
  integrations: [mdx(), notebook()],
  vite: { ...forTheFloor("pages"), plugins: [slimFonts()] },
});
