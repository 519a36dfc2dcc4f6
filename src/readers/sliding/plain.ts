// The forms that the notebook itself writes. They are read here, so that a page need not fetch the
// full readers until somebody types another. Anything else, and nearly any fault, is left to those.
import type { Cycle } from "#maths/permutation/permutation.ts";
import type { Board, Size } from "#maths/sliding/board.ts";
import { checkSize } from "./size.ts";

const numbersIn = (text: string): number[] => text.split(" ").map(Number);

function areDistinctBelow(numbers: readonly number[], limit: number): boolean {
  return new Set(numbers).size === numbers.length && numbers.every((number) => number < limit);
}

/** `1 2 3 / 4 5 0`. One past the limit is refused here, so that its refusal waits for nothing. */
export function plainBoard(text: string, size?: Size): Board | undefined {
  const lines = text.split(" / ");
  if (lines.length < 2 || !lines.every((line) => /^\d+( \d+)+$/.test(line))) return undefined;
  const grid = lines.map(numbersIn);
  const own = checkSize({ rows: grid.length, cols: grid[0]!.length });
  const { rows, cols } = size ?? own;
  const tiles = grid.flat();
  const fits = grid.length === rows && grid.every((row) => row.length === cols);
  return fits && areDistinctBelow(tiles, tiles.length) ? { rows, cols, tiles } : undefined;
}

/** `(1 2 3)(0 4)`, with no tile twice. */
export function plainCycles(text: string, cells: number): Cycle[] | undefined {
  if (!/^(\((0|[1-9]\d*)( (0|[1-9]\d*))+\))+$/.test(text)) return undefined;
  const cycles = text.slice(1, -1).split(")(").map(numbersIn);
  return areDistinctBelow(cycles.flat(), cells) ? cycles : undefined;
}
