import { isLiteralElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";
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

/** Pages carry no named formats, and no hole is ever given a date. */
function refuseFormats(_: string, part: unknown): unknown {
  const { type, value, style } = Object(part);
  if (type === TYPE.date || type === TYPE.time || (type === TYPE.number && style)) {
    throw new Error(`{${value}} cannot be a date, a time or a number with a style`);
  }
  return part;
}

function patternOf(source: string): Pattern {
  const [text, sense] = source.split(" // ") as [string, string?];
  const json = JSON.stringify(parse(text), unlessUsual);
  const elements: MessageFormatElement[] = JSON.parse(json, refuseFormats);
  // The formatter ignores a sense, but it gives the message a key of its own.
  if (sense) return [Object.assign(elements[0]!, { sense }), ...elements.slice(1)];
  return elements.every(isLiteralElement) ? elements.map(({ value }) => value).join("") : elements;
}

/** Throws at whatever a page could not format. In "Start // verb", the sense is never shown. */
export function compile(source: string): Pattern {
  if (!compiled.has(source)) compiled.set(source, patternOf(source));
  return compiled.get(source)!;
}
