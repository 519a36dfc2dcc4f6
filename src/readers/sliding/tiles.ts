import { range } from "#maths/lists.ts";
import { BLANK, columnOf, rowOf, writeSize, type Board } from "#maths/sliding/board.ts";
import { quote } from "#words/quote.ts";
import { msg, type Message } from "#words/message.ts";
import { mismatchOf, THE_BLANK } from "../text/mismatch.ts";
import { HEX_LETTER, isBlank, NUMBER } from "./cells.ts";
import { fault } from "./faults.ts";
import type { Grid } from "./grid.ts";

/** Checks that a grid holds each tile once, and finds its blank. */
export function boardFrom(grid: Grid, remarks: Message[]): Board {
  const { rows, cols, cells } = grid;
  const placeOf = (cell: number): { row: number; column: number } => ({
    row: rowOf(grid, cell) + 1,
    column: columnOf(grid, cell) + 1,
  });
  const isHex =
    cells.length > 10 &&
    cells.some((cell) => HEX_LETTER.test(cell)) &&
    !cells.some((cell) => Number(cell) > 9);
  if (isHex) remarks.push(msg("The letters A to F are read as 10 to 15."));
  const lacksBlank = cells.every((cell) => cell && !isBlank(cell));
  const tiles = cells.map((cell, index) => {
    if (!cell || isBlank(cell)) return BLANK;
    if (NUMBER.test(cell) && Number.isSafeInteger(Number(cell))) return Number(cell);
    if (isHex && HEX_LETTER.test(cell)) return parseInt(cell, 16);
    if (lacksBlank && /^b$/i.test(cell)) return BLANK;
    throw fault("not-a-tile", { typed: quote(cell), ...placeOf(index) });
  });
  const highest = cells.length;
  if (tiles.includes(highest) && !tiles.includes(BLANK)) {
    tiles[tiles.indexOf(highest)] = BLANK;
    remarks.push(msg("The highest number, {highest}, is read as the blank.", { highest }));
  }
  const mismatch = mismatchOf(
    tiles,
    range(cells.length),
    (cell) => msg("row {row}, column {column}", placeOf(cell)),
    (tile) => `${tile || THE_BLANK}`,
  );
  if (mismatch) throw fault("wrong-tiles", { size: writeSize(grid), mismatch });
  if (cells.includes("")) {
    const place = placeOf(cells.indexOf(""));
    remarks.push(msg("No blank is written, so it is put in row {row}, column {column}.", place));
  }
  return { rows, cols, tiles };
}
