import type { Board, Size } from "#maths/sliding/board.ts";
import { quote } from "#words/quote.ts";
import { isCell, isColumnLetters, RUN, wordsOf } from "./cells.ts";
import { fault } from "./faults.ts";
import { isUnusualGoal } from "./goals.ts";

// An aside is whatever is left out of a board: a title, a label, a comment or a footnote.

export const DATE = /\b(\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\2\d{4})\b/;

/** Numbers that name the puzzle, and so are not tiles. */
const PUZZLE_NAME = /\d+[ -]puzzle|\d+ ?[x×х] ?\d+/gi;

const EMPTY_CELL = /\| +\||[,;\t] *[,;\t](?= *\d)/;

/** Says that the cells are in another order. */
const REARRANGES =
  /transpose|col(umn)?[- ]?(major|wise)|(by|down the) columns?|bottom (up|to top)|\bcol(umn)? ?\d ?:/i;
const WIDTH_FIRST = /^(?=.*width ?[x×] ?height).*?\b(\d\d?) ?[x×] ?(?!\1\b)\d/i;
/** Rearrangements and orders in the site’s other languages. */
const TRANSLATED = /por columnas|tran?spue|intercambia\b|(по|за) стовпц|транспон|поміняй|обміняй/i;
/** An order to change the board, which "two swapped" and "the 14-15 swap" are not. */
const ORDERS =
  /(^\W*|\b(but|then|now|first|and),? )((swap|switch|exchange) (the|two|tiles|\d+ (and|with))|(rotate|mirror|flip|reverse) (the|it))\b|\b(but|then|now),? (move|slide)\b/i;
const OTHER_GOAL =
  /(\b(goal|target)\b|meta|objetivo|мета|ціль).{0,20}(spiral|snail|snake|first|blank.{0,8}top|спірал)|(spiral|snail|snake|blank.first) (goal|target)/i;
const BLANK_NUMBER = /\bblank(?: tile)? ?(?:[:=]|is) ?(\d+)\W*$/i;
/** After a board, and with no mark of a comment, these tell what to do with it. */
const CHANGES =
  /\b(swap|switch|exchange|then|after|but|except|with)\b|revers|rotat|mirror|flip|reshape|spiral|snail/i;

/** The cells of a line, parted wherever a word comes between them. */
function stretchesOf(line: string): string[][] {
  const stretches: string[][] = [[]];
  for (const word of wordsOf(line.replace(DATE, "").replace(/[:=]/g, " "))) {
    if (isCell(word)) stretches.at(-1)!.push(word);
    else stretches.push([]);
  }
  return stretches;
}

export function mostCellsTogether(line: string): number {
  return Math.max(...stretchesOf(line).map((stretch) => stretch.length));
}

/** "Start: 1 2 3 0 Goal:" must not pass as the title of the goal. */
export function checkAside(aside: string, isFootnote: boolean): void {
  const typed = quote(aside.trim());
  const isTiles = (stretch: readonly string[]): boolean =>
    stretch.length > 3 ||
    (stretch.join().length < 17 && [..."12345"].every((digit) => stretch.join().includes(digit)));
  if (stretchesOf(aside).some(isTiles)) throw fault("title-or-tiles", { typed });
  if (
    [REARRANGES, WIDTH_FIRST, ORDERS, TRANSLATED].some((words) => words.test(aside)) ||
    (isFootnote && CHANGES.test(aside))
  ) {
    throw fault("title-or-instruction", { typed });
  }
}

/** An aside cannot choose the blank's number, or another goal, unless the board is that goal. */
export function checkClaims(aside: string, board: Board): void {
  const isOtherBlank = Number(BLANK_NUMBER.exec(aside)?.[1] ?? 0) % board.tiles.length !== 0;
  if (isOtherBlank || (OTHER_GOAL.test(aside) && !isUnusualGoal(board))) {
    throw fault("title-or-instruction", { typed: quote(aside.trim()) });
  }
}

/**
 * A board that has lost a row is still valid only if that row held the next few tiles, perhaps
 * with the blank. So an aside that names them may be a row, whatever words surround them.
 */
export function checkNoLostRow(aside: string, { rows, cols }: Size): void {
  if (isColumnLetters(aside)) return;
  const words =
    aside
      .replace(DATE, "")
      .replace(EMPTY_CELL, " 0 ")
      .match(/[\p{L}\d]+|_/gu) ?? [];
  const named = words.flatMap((word) => {
    const isRun = word.length === 1 || (word.length === cols && /^[\dA-Z]+$|\d/.test(word));
    const singly = isRun && rows * cols < 16 ? [...word] : [];
    return [Number(word), ...singly.map((mark) => parseInt(mark.replace("_", "0"), 16))];
  });
  const next = named.filter(
    (tile) => tile === 0 || (tile >= rows * cols && tile <= (rows + 1) * cols),
  );
  if (new Set(next).size >= Math.max(2, cols - 1)) {
    throw fault("title-or-tiles", { typed: quote(aside.trim()) });
  }
}

/**
 * Rows can also be lost together, or while a size line stands in for one. So no words may be left
 * out that hold a row's worth of tiles side by side, or run together.
 */
export function checkNoRowAmong(
  lines: readonly string[],
  body: readonly string[],
  { rows, cols }: Size,
): void {
  // Only rows of two can be lost so and leave single digits. "Puzzle 12" is no row of `1 2 / 3 0`.
  const mayRun =
    cols === 2 && (/^\D*[3-5]\D+2\b/.test(body[0]!) || body.some((row) => RUN.test(row.trim())));
  const tilesIn = (cell: string): string[] =>
    mayRun && cell.length === cols ? [...cell.replace(/\D/, "0")] : [cell];
  const isTile = (cell: string): boolean => Number(cell) <= (rows + lines.length) * cols;
  const isRow = (stretch: readonly string[]): boolean =>
    new Set(stretch.flatMap(tilesIn).filter(isTile)).size >= Math.max(2, cols);
  // A row that is run together can pass for a whole board of 2×2.
  const run = /^\w{3,4}$/.exec(body.join("\n").trim())?.[0];
  const isLike = (word: string): boolean =>
    word.length === run?.length && /^[\dA-F_]+$/.test(word) && new Set(word).size === word.length;
  const row = lines.find(
    (line) =>
      stretchesOf(line.replace(PUZZLE_NAME, "size")).some(isRow) || wordsOf(line).some(isLike),
  );
  if (row) throw fault("title-or-tiles", { typed: quote(row.trim()) });
}
