import { renderToString } from "katex";

const NUMBER_SETS: Readonly<Record<string, string>> = { C: "ℂ", N: "ℕ", Q: "ℚ", R: "ℝ", Z: "ℤ" };

/** Chromium knows no `mathvariant`, and spaces the minus of (−1) as if it took away. */
function mended(markup: string): string {
  return markup
    .replace(/(?<=<mi mathvariant="double-struck">)[CNQRZ]/g, (letter) => NUMBER_SETS[letter]!)
    .replace(/([(=,[]<\/mo><mo)(>[−+±]<)/g, '$1 form="prefix"$2');
}

/** MathML needs no fonts or stylesheet, so it works in any shadow root and in a single file. */
export function mathsMarkup(tex: string, displayMode: boolean): string | undefined {
  const limits = { trust: false, maxSize: 10, maxExpand: 200 };
  try {
    return mended(renderToString(tex, { output: "mathml", displayMode, strict: false, ...limits }));
  } catch {
    return undefined;
  }
}
