import { msg, type Message } from "#words/message.ts";
import { isColumnLetters, wordsOf } from "./cells.ts";

const BULLET = /^ *[-*>•◦▪] /;
/** `1.` or `1)`, but not the `1. 2. 3.` of NumPy. */
const ITEM_NUMBER = /^ *\d+[.):]\s(?!\s*\d+\.)/;

function countFrom(first: number, words: readonly (string | undefined)[]): boolean {
  return words.length > 1 && words.every((word, index) => word === `${first + index}`);
}

/**
 * Drops the bullets or row numbers at the left of a board, and the column numbers above it. Each
 * would repeat a tile or the blank, so a text that has them is never a board as it stands.
 */
export function withoutMargins(lines: string[], title: string, remarks: Message[]): string[] {
  if (lines.length < 2) return lines;
  if (lines.every((line) => BULLET.test(line)))
    return lines.map((line) => line.replace(BULLET, ""));

  const starts = lines.map((line) => /^[\s|]*(\d+)/.exec(line)?.[1]);
  const head = wordsOf(lines[0]!);
  const isLettered =
    isColumnLetters(title) && lines.some((line) => wordsOf(line).length > wordsOf(title).length);
  const hasHead =
    [0, 1].some((first) => countFrom(first, head) && countFrom(first, starts.slice(1))) &&
    lines.some((line) => wordsOf(line).length > head.length);
  const isNumbered = isLettered || lines.every((line) => ITEM_NUMBER.test(line));
  if (!hasHead && !(isNumbered && countFrom(1, starts))) return lines;

  remarks.push(
    hasHead
      ? msg("The numbers of the rows and columns are left out.")
      : msg("The numbers of the rows are left out."),
  );
  return lines.slice(hasHead ? 1 : 0).map((line) => line.replace(/^[\s|]*\d+[.):]?/, ""));
}
