import { countColourings } from "#maths/counting/colourings.ts";
import { factorial } from "#maths/counting/factorial.ts";
import { countArrangements, equalCapacities } from "#maths/counting/stack-table.ts";
import { formatBox } from "#maths/jushbox/box.ts";
import { startingBox } from "#maths/jushbox/objectives.ts";

/** A goal with no record to give away: the back left stack, piled on the back right one. */
export const FIRST_GOAL = formatBox(startingBox().with(0, "").with(2, "BBBYYY"));

const JUSHBOX = equalCapacities(9, 6);
export const ARRANGEMENTS = countArrangements(27, JUSHBOX);
export const COLOURINGS = countColourings([9, 9, 9]);
export const POSITIONS = ARRANGEMENTS * COLOURINGS;

export const TRILLIONS_OF_BOARDS = Math.round(Number(factorial(16)) / 1e12);

const SECONDS_IN_A_YEAR = 31_557_600n;
export const BILLIONS_OF_YEARS = Math.round(Number(POSITIONS / SECONDS_IN_A_YEAR) / 1e9);

/** The Jushbox with its middle stack cut to half its capacity. */
export const DENTED = JUSHBOX.with(4, 3);
export const PERCENT_LOST = Math.round(
  100 * (1 - Number(countArrangements(27, DENTED)) / Number(ARRANGEMENTS)),
);

/** N(p, s) for the chapter's small box, whose stacks hold three. */
export function small(pieces: number, stacks: number): number {
  return Number(countArrangements(pieces, equalCapacities(stacks, 3)));
}
