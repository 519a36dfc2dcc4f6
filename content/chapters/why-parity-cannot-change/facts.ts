import { switched } from "#maths/lists.ts";
import { everyCycle } from "#maths/permutation/split-or-join.ts";
import { EXAMPLES, SPIRAL } from "#maths/sliding/examples.ts";
import { scoreOf, totalOf } from "#maths/sliding/inversion-rule.ts";
import { GOALS } from "#maths/sliding/mistaken-rules.ts";
import { permutationOfRow } from "#puzzles/proof-figures/row.tsx";
import { tex } from "../../tex.ts";

export const BLANK_FIRST_SCORE = totalOf(scoreOf(GOALS["goal-ignored"]));
export const SPIRAL_SCORE = totalOf(scoreOf(SPIRAL));

export const ROW = [3, 6, 5, 2, 1, 4];

/** The cycles of a row for KaTeX, those of one tile included. */
export function cyclesOfRow(row: readonly number[]): string {
  return tex(...everyCycle(permutationOfRow(row)));
}

export function cyclesAfterSwitching(a: number, b: number): string {
  return cyclesOfRow(switched(ROW, ROW.indexOf(a), ROW.indexOf(b)));
}

/** The board that is one slide from the goal, with 12 moved down. */
export const oneSlide = scoreOf(EXAMPLES.oneSlide.board);
