import { isLiteralElement, parse } from "@formatjs/icu-messageformat-parser";
import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";

/** A parsed message. One with no holes stays text. */
export type Pattern = string | MessageFormatElement[];

const compiled = new Map<string, Pattern>();

/** Leaves out what the formatter assumes anyway, since patterns travel in every page. */
const unlessUsual = (key: string, value: unknown): unknown =>
  value === null ||
  (key === "offset" && value === 0) ||
  (key === "pluralType" && value === "cardinal")
    ? undefined
    : value;

export function compile(source: string): Pattern {
  if (!compiled.has(source)) {
    const elements: MessageFormatElement[] = JSON.parse(JSON.stringify(parse(source), unlessUsual));
    const isPlain = elements.every(isLiteralElement);
    compiled.set(source, isPlain ? elements.map(({ value }) => value).join("") : elements);
  }
  return compiled.get(source)!;
}
