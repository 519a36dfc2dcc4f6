import { factorial } from "#maths/counting/factorial.ts";
import { sum } from "#maths/lists.ts";
import { depthTable } from "#maths/search/depth-table.ts";
import { finish } from "#maths/search/job.ts";
import { searchLayers } from "#maths/search/plain-search.ts";
import { cellDistance, MOVES, orderedBoard, slide, type Board } from "#maths/sliding/board.ts";
import { FIFTEEN } from "#maths/sliding/examples.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { Deepening } from "#maths/sliding/solve/deepening.ts";
import { homesOf, tileDistances } from "#maths/sliding/solve/distances.ts";
import type { Estimate } from "#maths/sliding/solve/estimate.ts";
import { PatternEstimate } from "#maths/sliding/solve/pattern-estimate.ts";
import { firstSolution } from "#maths/sliding/solve/solution.ts";
import { solve } from "#maths/sliding/solve/solve.ts";
import { TableStore } from "#maths/sliding/solve/table-store.ts";

const EIGHT = orderedBoard({ rows: 3, cols: 3 });

const layers = searchLayers(
  [EIGHT],
  (board) => MOVES.flatMap((move) => slide(board, move) ?? []),
  (board) => board.tiles.join(""),
);

/** A shortest way from the goal to the first of the two hardest boards, and its mirror image. */
function hardestScrambles(): string {
  const { moves } = finish(solve(EIGHT, layers.at(-1)![0]!));
  const mirror: Record<string, string> = { u: "l", l: "u", d: "r", r: "d" };
  return [moves, moves.replace(/./g, (move) => mirror[move]!)].join();
}

const { counts, total, mean } = depthTable(layers.map((layer) => layer.length));
export const eight = {
  total,
  mean,
  deepest: counts.length - 1,
  hardest: counts.at(-1)!,
  scrambles: hardestScrambles(),
};

const boards = Number(factorial(16) / 2n);
export const fifteen = {
  boards,
  timesEight: Math.round(boards / total / 1e6),
  terabytes: (boards / 8 / 1e12).toFixed(1),
  daysAtTenMillionASecond: Math.round(boards / 1e7 / (24 * 60 * 60)),
};

function puzzle(text: string): { text: string; board: Board; method: number; shortest: number } {
  const { board } = readBoard(text);
  const goal = orderedBoard(board);
  const method = firstSolution(board, goal).moves.length;
  return { text, board, method, shortest: finish(solve(board, goal)).moves.length };
}

export const opening = puzzle("2 5 3 / 1 7 6 / 4 8 0");
export const worked = puzzle("5 3 10 8 / 13 14 7 1 / 15 4 2 11 / 9 6 0 12");

/** The chapter's first bound: distances from home, and nothing cleverer. */
function distancesAlone(board: Board): Estimate {
  const homes = homesOf(FIFTEEN);
  const change = (tile: number, from: number, to: number): number =>
    cellDistance(board, to, homes[tile]!) - cellDistance(board, from, homes[tile]!);
  let bound = sum(tileDistances(board, FIFTEEN));
  return {
    atLeast: bound,
    trySlide(tile, from, to, allowed) {
      const next = bound + change(tile, from, to);
      if (next <= allowed) bound = next;
      return next <= allowed;
    },
    undo: (tile, from, to) => void (bound -= change(tile, from, to)),
  };
}

function positionsWith(estimate: Estimate): number {
  const search = new Deepening(worked.board, estimate);
  while (search.solution === undefined) search.advance(Infinity);
  return search.positions;
}

const tables = new TableStore(FIFTEEN);
finish(tables.improve());
const [fives] = tables.partitions!;

export const effort = {
  distances: positionsWith(distancesAlone(worked.board)),
  tables: positionsWith(new PatternEstimate(worked.board, FIFTEEN, [fives!])),
  /** The ways to place five numbered tiles in sixteen cells. */
  placings: factorial(16) / factorial(11),
};
