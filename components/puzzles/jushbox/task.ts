import { sameList } from "#maths/lists.ts";
import { type Box, COLOUR_NAMES, formatBox, piecesOf, type Task } from "#maths/jushbox/box.ts";
import { inColumns, type Objective, sortedBox, startingBox } from "#maths/jushbox/objectives.ts";
import { readBox, readGoal } from "#readers/jushbox/read.ts";
import type { AttributeReader } from "#runtime/attributes.ts";
import type { AttributeSpec, Example } from "#runtime/definition.ts";

export const TASK_ATTRIBUTES: Record<"start" | "goal", AttributeSpec> = {
  start: {
    problem: true,
  },
  goal: {
    problem: true,
  },
};

export const STEP_ATTRIBUTE: AttributeSpec = {
  default: "0",
};

export function readStep(attributes: AttributeReader): number {
  return attributes.integer("step", "The step", 0, 1_000_000);
}

function usualGoal(start: Box): Box {
  const isAsSold = sameList(start, startingBox(start.length));
  return isAsSold ? inColumns("RYB", start.length) : sortedBox(start);
}

export function readTask(attributes: AttributeReader): Task {
  const start =
    attributes.optional("start", readBox) ??
    sortedBox(attributes.optional("goal", readBox) ?? startingBox());
  return {
    start,
    goal: attributes.optional("goal", (text) => readGoal(text, start)) ?? usualGoal(start),
  };
}

export function exampleFor(title: string, goal: Box, more: Example["attributes"] = {}): Example {
  return { title, attributes: { goal: formatBox(goal), ...more } };
}

const COLUMN_CHANGES: Record<string, string> = {
  RYB: "Swap the left two columns",
  YBR: "Swap the right two columns",
  BRY: "Swap the outer columns",
  RBY: "Cycle the columns to the left",
  BYR: "Cycle the columns to the right",
};

export function titleOf({ shape, order }: Objective): string {
  if (shape === "columns") return COLUMN_CHANGES[order]!;
  const colours = piecesOf(order).map((colour) => COLOUR_NAMES[colour]);
  return `${shape === "rows" ? "Rows" : "Layers"}: ${colours.join(", ")}`;
}
