import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";
import type { Plugin } from "vite";
import { writeFiles } from "./files.ts";

const span = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

const EVERYTHING = span(0x20, 0x2fff) + span(0xe000, 0xe2ff);
const TEXT_FONT = {
  variationAxes: { wght: { min: 400, max: 700 } },
  keepFeatures: ["ccmp", "kern", "liga", "lnum", "locl", "mark", "tnum"],
};

/** The same font, with its hints, and the weights and features that no page uses, taken out. */
export async function slimmed(name: string, font: Uint8Array): Promise<Buffer> {
  const cut = name.includes("KaTeX")
    ? {}
    : { ...TEXT_FONT, ...(name.includes("italic") && { variationAxes: { wght: 400 } }) };
  const options = { targetFormat: "woff2" as const, noHinting: true, ...cut };
  const hash = createHash("sha256").update(font).update(JSON.stringify(options)).digest("hex");
  const kept = `.cache/fonts/${hash}`;
  if (!existsSync(kept)) {
    writeFiles(".", [[kept, await subsetFont(Buffer.from(font), EVERYTHING, options)]]);
  }
  return readFileSync(kept);
}

/** Ships each font once, and slim. Every browser that runs the site takes WOFF2. */
export function slimFonts(): Plugin {
  return {
    name: "slim-fonts",
    enforce: "pre",
    transform: (css, id) =>
      /katex.*\.css/.test(id)
        ? css.replace(/,\s*url\([^)]*\.(woff|ttf)\)\s*format\([^)]*\)/g, "")
        : undefined,
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
        file.source = await slimmed(file.fileName, file.source as Uint8Array);
      }
    },
  };
}
