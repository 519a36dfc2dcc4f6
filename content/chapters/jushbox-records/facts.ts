import { articleLength } from "#maths/jushbox/article.ts";
import { lowerBound } from "#maths/jushbox/bound.ts";
import { type Box, formatBox } from "#maths/jushbox/box.ts";
import { crossings, forcedMoves } from "#maths/jushbox/crossings.ts";
import { inColumns, inLayers, inRows, startingBox } from "#maths/jushbox/objectives.ts";
import { recordFor } from "#maths/jushbox/records.ts";
import { sum } from "#maths/lists.ts";

interface Facts {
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
function facts(goal: Box): Facts {
  const task = { start: startingBox(), goal };
  const { moves, lowerBound: proved, stages } = recordFor(task)!;
  const rows = stages.find((stage) => stage.kind === "outer-rows");
  return {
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

export const adjacent = facts(inColumns("RYB"));
export const outer = facts(inColumns("BRY"));
export const shift = facts(inColumns("RBY"));
export const layers = facts(inLayers("YRB"));
export const redAtBottom = facts(inLayers("RYB"));
export const redOnTop = facts(inLayers("YBR"));
export const rows = facts(inRows("YRB"));
export const redOutside = facts(inRows("RYB"));

const all = [adjacent, outer, shift, layers, redAtBottom, redOnTop, rows, redOutside];
const open = all.find(({ best, proved }) => best !== proved);
if (open) throw new Error(`The chapter calls every task proved, but ${open.goal} is not.`);

/** One row, small enough to match by hand: a yellow lies on a red, and they must change places. */
export const tiny = lowerBound(["RY", "", ""], ["YR", "", ""]);
