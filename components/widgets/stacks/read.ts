import { faults } from "#readers/text/input-error.ts";
import type { Problem } from "#maths/counting/count.ts";
import {
  LIMITS,
  readCapacities,
  readCell,
  readColours,
  readEdits,
  readPieces,
  readStacks,
} from "#readers/counting/read.ts";
import type { Cell } from "#maths/counting/stack-table.ts";
import { range, sum } from "#maths/lists.ts";
import { msg } from "#words/message.ts";
import { AttributeError, type AttributeReader } from "#runtime/attributes.ts";

export interface StacksValue {
  readonly problem: Problem;
  /** The capacities as they were listed, before they were fitted to the number of stacks. */
  readonly listed: readonly number[];
  readonly cell?: Cell;
  /** Present while the table is being filled step by step. */
  readonly filled?: number;
  readonly chart: boolean;
}

const JUSHBOX_COLOURS = [9, 9, 9];
const MOST_STEPS = (LIMITS.pieces + 1) * LIMITS.stacks;

const fault = faults({
  "colours-disagree": msg(
    "The colours add up to {total, plural, one {# piece} other {# pieces}}, but the number of pieces is {pieces, number}. Change either one.",
  ),
});

function readPiecesByColour(attributes: AttributeReader): readonly number[] {
  const pieces = attributes.optional("pieces", readPieces);
  const colours = attributes.optional("colours", readColours);
  if (pieces === undefined) return colours ?? JUSHBOX_COLOURS;
  if (colours && sum(colours) !== pieces) {
    throw new AttributeError("colours", fault("colours-disagree", { total: sum(colours), pieces }));
  }
  return colours ?? [pieces];
}

export function readStacksValue(attributes: AttributeReader): StacksValue {
  const colours = readPiecesByColour(attributes);
  const listed = attributes.read("capacity", readCapacities);
  const listGivesStacks = listed.length > 1 && !attributes.has("stacks");
  const stacks = listGivesStacks ? listed.length : attributes.read("stacks", readStacks);
  return {
    problem: {
      pieces: sum(colours),
      capacities: range(stacks).map((stack) => listed[stack] ?? listed.at(-1)!),
      colours,
      edits: attributes.read("edits", readEdits),
    },
    listed,
    cell: attributes.optional("cell", readCell),
    filled: attributes.has("filled")
      ? attributes.integer("filled", msg("The number of filled cells"), 0, MOST_STEPS)
      : undefined,
    chart: attributes.flag("chart"),
  };
}
