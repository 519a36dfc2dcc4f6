import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { writeFiles } from "./files.ts";

const span = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

const ASCII = span(0x20, 0x7e);
const PUNCTUATION = "\u00a0\u202f¡¿£«°±²³·»×÷–—‘’“”…′→−";
/** The serif sets only our own prose. The sans also sets whatever people type, such as their names. */
const SERIF = `${ASCII}${PUNCTUATION}ÁÉÍÑÓÚáèéíñóöúüºª`;
const SANS = `${ASCII}${PUNCTUATION}${span(0xc0, 0xff)}€`;
/** The symbols in formulas. Any other would come from the reader's own fonts: a test watches. */
export const SYMBOLS = `αβγπρστ\u00a0\ue020¬±×÷…′←→↔↦⇒∅∈∏∑−∖∗∘∙∞∣∩∪≅≈≡≤≥⊂⊆⋅⋯⌊⌋⟨⟩`;
const EVERYTHING = span(0x20, 0x2fff) + span(0xe000, 0xe2ff);

function charactersOf(name: string): string {
  if (/KaTeX_(Main|Math|AMS)/.test(name)) return ASCII + SYMBOLS;
  if (!name.includes("latin-wght")) return EVERYTHING;
  return name.includes("serif") ? SERIF : SANS;
}

/** The same font without its hints, or the characters, weights and features that no page uses. */
export async function slimmed(name: string, font: Uint8Array): Promise<Buffer> {
  const text = charactersOf(name);
  const options = {
    targetFormat: "woff2" as const,
    noHinting: true,
    ...(!name.includes("KaTeX") && {
      variationAxes: { wght: name.includes("italic") ? 400 : { min: 400, max: 700 } },
      keepFeatures: ["ccmp", "kern", "liga", "lnum", "locl", "mark", "tnum"],
    }),
  };
  const hash = createHash("sha256")
    .update(font)
    .update(JSON.stringify([text, options]));
  const kept = `.cache/fonts/${hash.digest("hex")}`;
  if (!existsSync(kept)) {
    writeFiles(".", [[kept, await subsetFont(Buffer.from(font), text, options)]]);
  }
  return readFileSync(kept);
}

/** Ships each font once, and slim. Every browser that runs the site takes WOFF2. */
export function slimFonts(): Plugin {
  // A font is named for its original, so its address must also change with the cut.
  const cut = createHash("sha256")
    .update(SERIF + SANS + SYMBOLS)
    .digest("hex")
    .slice(0, 6);
  return {
    name: "slim-fonts",
    enforce: "pre",
    // A small font would otherwise be written into the style sheet that every page waits for.
    config: () => ({ build: { assetsInlineLimit: 0 } }),
    transform: (css, id) =>
      /(katex|fontsource|styles\/fonts).*\.css/.test(id)
        ? css
            .replace(/,\s*url\([^)]*\.(woff|ttf)\)\s*format\([^)]*\)/g, "")
            .replace(/\.woff2(?="?\))/g, `.woff2?${cut}`)
            .replaceAll("font-display:block", "font-display:swap")
        : undefined,
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
        file.source = await slimmed(file.fileName, file.source as Uint8Array);
      }
    },
  };
}
