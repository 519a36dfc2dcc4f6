import { cleanText } from "../text/clean.ts";
import { quote } from "#words/quote.ts";
import { SIDE_LIMIT, type Size } from "#maths/sliding/board.ts";
import { msg } from "#words/message.ts";
import { faults } from "../text/input-error.ts";

const fault = faults({
  "not-a-size": msg("{typed} is not a size. Write rows, then columns: 3x4."),
  "too-many-rows": msg("That board has too many rows. The limit is {limit} × {limit}."),
  "too-many-columns": msg("That board has too many columns. The limit is {limit} × {limit}."),
  "too-few-cells": msg("A board needs at least two cells: a tile and the blank."),
});

/** The size that a line states, whether or not it is within the limit. */
export function statedSize(line: string): Size | undefined {
  const words = line.replace(/[\s,;|()[\]]+/g, " ").trim();
  const match = /^(\d+)(?:(?: ?(?:[x×х✕*]|by|por|на) ?| )(\d+))?$/i.exec(words);
  return match ? { rows: Number(match[1]), cols: Number(match[2] ?? match[1]) } : undefined;
}

export function checkSize(size: Size): Size {
  const { rows, cols } = size;
  if (rows > SIDE_LIMIT) throw fault("too-many-rows", { limit: SIDE_LIMIT });
  if (cols > SIDE_LIMIT) throw fault("too-many-columns", { limit: SIDE_LIMIT });
  if (rows * cols < 2) throw fault("too-few-cells");
  return size;
}

/** Rows first: `2x3`. One number alone is a square. */
export function readSize(text: string): Size {
  const size = statedSize(cleanText(text));
  if (!size) throw fault("not-a-size", { typed: quote(text.trim()) });
  return checkSize(size);
}
