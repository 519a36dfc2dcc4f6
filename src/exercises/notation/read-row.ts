import { sameList } from "#maths/lists.ts";
import { cleanText } from "#readers/text/clean.ts";
import { faults } from "#readers/text/input-error.ts";
import { msg } from "#words/message.ts";

const fault = faults({
  "not-a-row": msg("Write the bottom row as numbers with spaces between them, such as 2 3 1."),
  "row-length": msg(
    "The top row has {length} numbers, and yours has {count}. A number that stays put is written under itself.",
  ),
  "row-lacks": msg(
    "Your row has no {point}. Each number of the top row appears once in the bottom row.",
  ),
});

/** Reads the row under `top`: "2 3 1", "231", "[2, 3, 1]", or both rows. */
export function readRow(text: string, top: readonly number[]): number[] {
  const list = cleanText(text).replace(/^[\s([{]+|[)\]}\s.;]+$/g, "");
  if (!/^[\d\s,;/|]+$/.test(list)) throw fault("not-a-row");
  const isRunTogether = /^\d+$/.test(list) && top.at(-1)! < 10;
  const numbers = (list.match(isRunTogether ? /\d/g : /\d+/g) ?? []).map(Number);
  const hasTop = numbers.length === 2 * top.length && sameList(numbers.slice(0, top.length), top);
  const row = hasTop ? numbers.slice(top.length) : numbers;
  if (row.length !== top.length)
    throw fault("row-length", { length: top.length, count: row.length });
  const point = top.find((other) => !row.includes(other));
  if (point !== undefined) throw fault("row-lacks", { point });
  return row;
}
