import { countArrangements, equalCapacities } from "#maths/counting/stack-table.ts";
import { range } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { cyclesOf, type ComposeOrder } from "#maths/permutation/permutation.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { analyse, type Analysis } from "#maths/sliding/parity.ts";
import { tex } from "../chapters/switches-and-cycles/facts.ts";

/** The cycles of a product, for KaTeX. */
export function multiplied(text: string, compose: ComposeOrder = "left-to-right"): string {
  return tex(...cyclesOf(readPermutation(text, { compose }).permutation));
}

export function judged(text: string): Analysis & { verdict: string; tex: string } {
  const analysis = analyse(readBoard(text).board);
  const verdict = analysis.solvable ? "can" : "cannot";
  return { ...analysis, verdict, tex: tex(...analysis.cycles) };
}

/** The row 1 to n, reversed. */
export function reversal(n: number): { inversions: number; cycles: number } {
  return { inversions: countInversions(range(n, 1).toReversed()), cycles: Math.ceil(n / 2) };
}

export function ways(pieces: number, stacks: number, capacity: number): number {
  return Number(countArrangements(pieces, equalCapacities(stacks, capacity)));
}
