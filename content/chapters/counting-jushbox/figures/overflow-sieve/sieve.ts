import { listArrangements } from "#maths/counting/arrangements.ts";
import { equalCapacities } from "#maths/counting/stack-table.ts";
import { sum } from "#maths/lists.ts";

export const PIECES = 6;
const CAPACITY = 2;
export const CAPACITIES = equalCapacities(3, CAPACITY);

/** The stacks that each step requires to overflow. All three at once would need 9 pieces. */
export const STEPS: readonly (readonly number[])[] = [[], [0], [1], [2], [0, 1], [0, 2], [1, 2]];

export interface Sharing {
  readonly heights: readonly number[];
  /** How many times it has been counted so far. */
  readonly times: number;
  /** Whether the latest step counted it, in or out. */
  readonly touched: boolean;
}

/** Every sharing of the pieces with no limit on height, as it stands after a step. */
export function sieve(step: number): Sharing[] {
  return listArrangements(PIECES, equalCapacities(3, PIECES)).map((heights) => {
    const overflows = (stacks: readonly number[]): boolean =>
      stacks.every((stack) => heights[stack]! > CAPACITY);
    const signs = STEPS.slice(0, step + 1)
      .filter(overflows)
      .map((stacks) => (-1) ** stacks.length);
    return { heights, times: sum(signs), touched: overflows(STEPS[step]!) };
  });
}
