// Stored links depend on every draw made here. Add to this file; never change what is in it.
import { range } from "#maths/lists.ts";
import { fromCycles, type Cycle } from "#maths/permutation/permutation.ts";
import { pick, randomBelow, shuffled, type Random } from "#maths/random.ts";
import { BLANK, orderedBoard, type Board, type Size } from "#maths/sliding/board.ts";
import { boardOf } from "#maths/sliding/parity.ts";

export interface Puzzle {
  readonly board: Board;
  readonly goal: Board;
}

export const SMALL: readonly Size[] = [
  { rows: 2, cols: 3 },
  { rows: 2, cols: 4 },
  { rows: 3, cols: 3 },
  { rows: 3, cols: 3 },
];
export const LARGE: readonly Size[] = [
  { rows: 3, cols: 4 },
  { rows: 4, cols: 4 },
  { rows: 4, cols: 4 },
];
export const FOUR_BY_FOUR: Size = { rows: 4, cols: 4 };

/** Blank first, a spiral, a snake, in columns or backwards. None has its blank in the last cell. */
const UNUSUAL_GOALS: readonly Board[] = [
  { rows: 3, cols: 3, tiles: [1, 2, 3, 8, 0, 4, 7, 6, 5] },
  { rows: 3, cols: 3, tiles: range(9) },
  { rows: 3, cols: 4, tiles: range(12) },
  { rows: 3, cols: 4, tiles: [1, 2, 3, 4, 10, 11, 0, 5, 9, 8, 7, 6] },
  { rows: 3, cols: 4, tiles: [0, 3, 6, 9, 1, 4, 7, 10, 2, 5, 8, 11] },
  { rows: 4, cols: 3, tiles: [1, 2, 3, 6, 5, 4, 7, 8, 9, 0, 11, 10] },
  { rows: 4, cols: 4, tiles: range(16) },
  { rows: 4, cols: 4, tiles: [1, 2, 3, 4, 8, 7, 6, 5, 9, 10, 11, 12, 0, 15, 14, 13] },
];

/** A whole number from `low` to `high`, both included. */
export function between(low: number, high: number, random: Random): number {
  return low + randomBelow(high - low + 1, random);
}

/** Draws again and again until something suits. */
export function drawUntil<Value>(draw: () => Value, suits: (value: Value) => boolean): Value {
  for (;;) {
    const value = draw();
    if (suits(value)) return value;
  }
}

export function usualGoal(sizes: readonly Size[], random: Random): Board {
  return orderedBoard(pick(sizes, random));
}

export function unusualGoal(random: Random): Board {
  return pick(UNUSUAL_GOALS, random);
}

/** Cuts cycles of the given lengths from the front of a list. */
function cut(points: readonly number[], lengths: readonly number[]): Cycle[] {
  const left = [...points];
  return lengths.map((length) => left.splice(0, length));
}

/** Cycles of the given lengths, sharing no point, among 1 to `points`. */
export function drawCycles(points: number, lengths: readonly number[], random: Random): Cycle[] {
  return cut(shuffled(range(points, 1), random), lengths);
}

/** A board whose cycles have the given lengths. A blank that is `away` is in the first cycle. */
export function drawPuzzle(
  goal: Board,
  lengths: readonly number[],
  blank: "home" | "away",
  random: Random,
): Puzzle {
  const tiles = shuffled(range(goal.tiles.length - 1, 1), random);
  const cycles = cut(blank === "away" ? [BLANK, ...tiles] : tiles, lengths);
  return { board: boardOf(fromCycles(cycles), goal), goal };
}
