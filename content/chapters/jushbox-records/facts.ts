import { articleLength } from "#maths/jushbox/article.ts";
import { lowerBound } from "#maths/jushbox/bound.ts";
import { type Box, formatBox } from "#maths/jushbox/box.ts";
import { crossings, forcedMoves } from "#maths/jushbox/crossings.ts";
import { inColumns, inLayers, inRows, startingBox } from "#maths/jushbox/objectives.ts";
import { recordFor } from "#maths/jushbox/records.ts";
import { sum } from "#maths/lists.ts";

interface Facts {
  title: string;
  goal: string;
  article?: number;
  best: number;
  proved: number;
  matching: number;
  forced: number;
  /** The outer-rows bound and one row's share of it, if the proof needed them. */
  outerRows?: { bound: number; waste: number };
  /** Positions in all the searches that ruled out a length. */
  searched: number;
}

/** The bounds come from the file that `npm run prove` writes, and the moves are replayed. */
function facts(title: string, goal: Box): Facts {
  const task = { start: startingBox(), goal };
  const { moves, lowerBound: proved, stages } = recordFor(task)!;
  const rows = stages.find((stage) => stage.kind === "outer-rows");
  return {
    title,
    goal: formatBox(goal),
    article: articleLength(task),
    best: moves.length,
    proved,
    matching: lowerBound(task.start, goal),
    forced: forcedMoves(crossings(task.start, goal)),
    outerRows: rows && { bound: rows.bound, waste: rows.waste[0] },
    searched: sum(stages.map((stage) => (stage.kind === "search" ? stage.positions : 0))),
  };
}

export const adjacent = facts("Swap adjacent columns", inColumns("RYB"));
export const outer = facts("Swap the outer columns", inColumns("BRY"));
export const cycle = facts("Cycle the columns", inColumns("RBY"));
export const layers = facts("Layers, red in the middle", inLayers("YRB"));
export const redOnTop = facts("Layers, red on top", inLayers("YBR"));
export const rows = facts("Rows, red in the middle", inRows("YRB"));

export const all = [
  adjacent,
  outer,
  cycle,
  layers,
  facts("Layers, red at the bottom", inLayers("RYB")),
  redOnTop,
  rows,
  facts("Rows, red on the outside", inRows("RYB")),
];

const open = all.find(({ best, proved }) => best !== proved);
if (open)
  throw new Error(`The chapter calls every task settled, but “${open.title}” is not proved.`);
