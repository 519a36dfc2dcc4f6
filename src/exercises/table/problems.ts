import { range } from "#maths/lists.ts";
import { shuffled, type Random } from "#maths/random.ts";
import { between } from "../draw.ts";
import type { Kind } from "../kind.ts";

export interface Entry {
  readonly pieces: number;
  readonly stacks: number;
}

export interface Gap extends Entry {
  /** For a gap that is worked backwards: the entry, in the next column, whose sum it is part of. */
  readonly from?: Entry;
}

export interface TableProblem {
  readonly capacity: number;
  /** The rows and the columns that are shown. */
  readonly pieces: readonly number[];
  readonly stacks: readonly number[];
  /** In an order in which they can be filled. */
  readonly gaps: readonly Gap[];
}

/** Every entry that a gap needs is in view, and each gap is deep enough for the capacity to bite. */
function separateGaps(random: Random): TableProblem {
  const capacity = between(2, 3, random);
  const first = between(1, 3, random);
  const [a, b] = shuffled(range(3, capacity + 1), random) as [number, number];
  const gaps = [
    { pieces: Math.min(a, capacity * (first + 1)), stacks: first + 1 },
    { pieces: b, stacks: first + 3 },
    { pieces: between(2, capacity, random), stacks: first + 3 },
  ];
  return { capacity, pieces: range(capacity + 4), stacks: range(4, first), gaps };
}

function chainedGaps(random: Random): TableProblem {
  const capacity = between(3, 6, random);
  const first = between(2, 4, random);
  const start = between(capacity, capacity + 2, random);
  const middle = between(Math.max(start, capacity + 1), capacity + 3, random);
  const gaps = [start, middle, between(middle, capacity + 3, random)].map((pieces, index) => ({
    pieces,
    stacks: first + index + 1,
  }));
  return { capacity, pieces: range(capacity + 4), stacks: range(4, first), gaps };
}

/** Two columns from the middle of a table. Gaps in the left one can only be found by subtracting. */
function tornPage(random: Random): TableProblem {
  const capacity = between(3, 6, random);
  const stacks = between(4, 6, random);
  const top = between(2, capacity + 2, random);
  const [upper, lower] = [top + between(0, capacity - 1, random), top + capacity + 1];
  const gaps = [
    { pieces: upper, stacks, from: { pieces: top + capacity, stacks: stacks + 1 } },
    { pieces: lower, stacks, from: { pieces: lower, stacks: stacks + 1 } },
    { pieces: lower + 1, stacks: stacks + 1 },
  ];
  return { capacity, pieces: range(capacity + 3, top), stacks: [stacks, stacks + 1], gaps };
}

export const makers: Kind<TableProblem>["makers"] = {
  1: [separateGaps],
  2: [chainedGaps],
  3: [tornPage],
};
