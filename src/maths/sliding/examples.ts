import { fromCycles, type Cycle } from "../permutation/permutation.ts";
import { orderedBoard, type Board } from "./board.ts";
import { boardOf } from "./parity.ts";

export interface WorkedExample {
  /** Each bracket starts where the article starts it. */
  readonly cycles: readonly Cycle[];
  readonly board: Board;
}

export const FIFTEEN = orderedBoard({ rows: 4, cols: 4 });

function example(...cycles: Cycle[]): WorkedExample {
  return { cycles, board: boardOf(fromCycles(cycles), FIFTEEN) };
}

/** The boards in Kjartan Poskitt's article on the 15 puzzle, at Murderous Maths. */
export const EXAMPLES = {
  challenge: example([14, 15]),
  oneSlide: example([12, 0]),
  fourSlides: example([15, 0, 3, 7, 11]),
  bus: example([4, 11, 8, 0, 10, 9, 3]),
  threeCycles: example([14, 0, 3, 10, 15, 5, 1], [13, 4, 8, 11], [9, 7]),
} as const;

/** A goal that puzzle books and AI courses often use instead of the usual one. */
export const SPIRAL: Board = { rows: 3, cols: 3, tiles: [1, 2, 3, 8, 0, 4, 7, 6, 5] };
