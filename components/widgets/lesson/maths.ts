import { renderToString } from "katex";

/** MathML needs no fonts or stylesheet, so it works in any shadow root and in a single file. */
export function mathsMarkup(tex: string, displayMode: boolean): string | undefined {
  try {
    return renderToString(tex, {
      output: "mathml",
      displayMode,
      trust: false,
      strict: false,
      maxSize: 10,
      maxExpand: 200,
    });
  } catch {
    return undefined;
  }
}
