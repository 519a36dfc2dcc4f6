import { countArrangements, equalCapacities } from "#maths/counting/stack-table.ts";
import { range, sum } from "#maths/lists.ts";
import { msg } from "#words/message.ts";
import type { Slip } from "../marking.ts";
import type { Entry, Gap } from "./problems.ts";

export function valueOf(capacity: number, { pieces, stacks }: Entry): number {
  return pieces < 0 ? 0 : Number(countArrangements(pieces, equalCapacities(stacks, capacity)));
}

/** The entries that add up to one entry, from the top down. */
export function termsOf(capacity: number, { pieces, stacks }: Entry): Entry[] {
  const top = Math.max(0, pieces - capacity);
  return range(pieces - top + 1, top).map((left) => ({ pieces: left, stacks: stacks - 1 }));
}

export function slipsOf(capacity: number, gap: Gap): Slip<number>[] {
  const { pieces, stacks } = gap.from ?? gap;
  /** The sum for a last stack that holds from `fewest` to `most` pieces. */
  const run = (fewest: number, most: number): number =>
    sum(
      range(most - fewest + 1, fewest).map((last) =>
        valueOf(capacity, { pieces: pieces - last, stacks: stacks - 1 }),
      ),
    );
  // Backwards, whatever is left out of the sum ends up in the gap.
  const leadsTo = (total: number): number =>
    gap.from ? valueOf(capacity, gap) + run(0, capacity) - total : total;
  const values = { capacity, cases: capacity + 1, isBackwards: Boolean(gap.from) };
  const slips: Slip<number>[] = [
    [
      "empty-stack-left-out",
      leadsTo(run(1, capacity)),
      msg(
        "You have left the entry in the same row out of the sum. The last stack may be empty, so there are {cases} cases, from 0 pieces to {capacity}.",
        values,
      ),
    ],
    [
      "full-stack-left-out",
      leadsTo(run(0, capacity - 1)),
      msg(
        "Your sum stops one entry short of the top. The last stack may be full, so there are {cases} cases, from 0 pieces to {capacity}.",
        values,
      ),
    ],
    // Pascal's rule always gives the same number as a sum that is one entry too tall.
    [
      "one-too-many",
      leadsTo(run(0, capacity + 1)),
      msg(
        "Your sum reaches one entry too high, which would put {cases} pieces in the last stack. It holds at most {capacity}. {isBackwards, select, true {Subtracting the entry above} other {Adding the entries left and above}}, as in Pascal’s triangle, makes the same slip.",
        values,
      ),
    ],
  ];
  if (gap.from) {
    // Nobody leaves out of the sum the very entry that they are solving for.
    const own = { 0: "empty-stack-left-out", [capacity]: "full-stack-left-out" }[
      pieces - gap.pieces
    ];
    return slips.filter(([mistake]) => mistake !== own);
  }
  return [
    ...slips,
    [
      "capacity-ignored",
      run(0, pieces),
      msg(
        "You have added the column all the way to the top, as if a stack could hold any number. It holds at most {capacity}.",
        values,
      ),
    ],
  ];
}
