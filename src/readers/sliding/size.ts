import { cleanText } from "../text/clean.ts";
import { quote } from "#words/format.ts";
import { refuse } from "../text/input-error.ts";
import { SIDE_LIMIT, type Size } from "#maths/sliding/board.ts";

/** The size that a line states, whether or not it is within the limit. */
export function statedSize(line: string): Size | undefined {
  const words = line.replace(/[\s,;|()[\]]+/g, " ").trim();
  const match = /^(\d+)(?:(?: ?(?:[x×✕*]|by) ?| )(\d+))?$/i.exec(words);
  return match ? { rows: Number(match[1]), cols: Number(match[2] ?? match[1]) } : undefined;
}

export function checkSize(size: Size): Size {
  const { rows, cols } = size;
  if (Math.max(rows, cols) > SIDE_LIMIT) {
    const side = rows > SIDE_LIMIT ? "rows" : "columns";
    refuse(`That board has too many ${side}. The limit is ${SIDE_LIMIT} × ${SIDE_LIMIT}.`);
  }
  if (rows * cols < 2) refuse("A board needs at least two cells: a tile and the blank.");
  return size;
}

/** Rows first: `2x3`. One number alone is a square. */
export function readSize(text: string): Size {
  return checkSize(
    statedSize(cleanText(text)) ??
      refuse(`${quote(text.trim())} is not a size. Write rows, then columns: 3x4.`),
  );
}
