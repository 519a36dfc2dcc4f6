import { range } from "#maths/lists.ts";
import {
  cyclesOf,
  fromCycles,
  imageOf,
  writeCycles,
  type Cycle,
} from "#maths/permutation/permutation.ts";
import { EXAMPLES, type WorkedExample } from "#maths/sliding/examples.ts";
import { analyse, type Analysis } from "#maths/sliding/parity.ts";
import { tex } from "../../tex.ts";

export { tex };

function worked({ board, cycles }: WorkedExample): Analysis & { text: string; costs: number[] } {
  const costs = cycles.map((cycle) => cycle.length - 1);
  return { ...analyse(board), cycles, text: writeCycles(cycles), costs };
}

export const challenge = worked(EXAMPLES.challenge);
export const oneSlide = worked(EXAMPLES.oneSlide);
export const fourSlides = worked(EXAMPLES.fourSlides);
export const bus = worked(EXAMPLES.bus);
export const threeCycles = worked(EXAMPLES.threeCycles);

/** Where a number stands at first, and after each bracket in turn. */
function trailOf(point: number, brackets: readonly Cycle[]): number[] {
  const trail = [point];
  for (const bracket of brackets) trail.push(imageOf(fromCycles([bracket]), trail.at(-1)!));
  return trail;
}

function multiplied(brackets: Cycle[]): { brackets: Cycle[]; trails: number[][]; cycles: Cycle[] } {
  const trails = range(Math.max(...brackets.flat()), 1).map((point) => trailOf(point, brackets));
  const moved = trails.filter((trail) => trail[0] !== trail.at(-1));
  const cycles = cyclesOf(new Map(moved.map((trail) => [trail[0]!, trail.at(-1)!])));
  return { brackets, trails, cycles };
}

export const product = multiplied([
  [1, 2, 3],
  [3, 4],
]);
const backwards = product.brackets.map((bracket) => bracket.toReversed());
export const undoing = multiplied(backwards.toReversed());
/** Each bracket written backwards, but left where it stood. */
export const halfUndoing = multiplied(backwards);
