import { range } from "#maths/lists.ts";
import { quote } from "#words/format.ts";
import { refuse } from "../text/input-error.ts";
import { faultsOf } from "../text/faults.ts";
import { BLANK, columnOf, rowOf, writeSize, type Board } from "#maths/sliding/board.ts";
import { isBlank, NUMBER } from "./cells.ts";
import type { Grid } from "./grid.ts";

/** Checks that a grid holds each tile once, and finds its blank. */
export function boardFrom(grid: Grid, notes: string[]): Board {
  const { rows, cols, cells } = grid;
  const placeOf = (cell: number): string =>
    `row ${rowOf(grid, cell) + 1}, column ${columnOf(grid, cell) + 1}`;
  const tiles = cells.map((cell, index) => {
    if (!cell || isBlank(cell)) return BLANK;
    if (NUMBER.test(cell) && Number.isSafeInteger(Number(cell))) return Number(cell);
    return refuse(`${quote(cell)} in ${placeOf(index)} is neither a tile nor the blank.`);
  });
  const highest = tiles.indexOf(cells.length);
  if (highest >= 0 && !tiles.includes(BLANK)) {
    tiles[highest] = BLANK;
    notes.push(`The highest number, ${cells.length}, is read as the blank.`);
  }
  const faults = faultsOf(tiles, range(cells.length), placeOf, (tile) => tile || "the blank");
  if (faults) refuse(`On this ${writeSize(grid)} board, ${faults}.`);
  if (cells.includes("")) {
    notes.push(`No blank is written, so it is put in ${placeOf(cells.indexOf(""))}.`);
  }
  return { rows, cols, tiles };
}
