import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";

/** A parsed message. One with no holes stays text. */
export type Pattern = string | MessageFormatElement[];

const compiled = new Map<string, Pattern>();

export function compile(source: string): Pattern {
  if (!compiled.has(source)) {
    const elements = parse(source);
    const isPlain = elements.every(isLiteralElement);
    compiled.set(source, isPlain ? elements.map(({ value }) => value).join("") : elements);
  }
  return compiled.get(source)!;
}
