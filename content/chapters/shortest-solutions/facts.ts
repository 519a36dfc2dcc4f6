import { factorial } from "#maths/counting/factorial.ts";
import { range, sum } from "#maths/lists.ts";
import { depthTable } from "#maths/search/depth-table.ts";
import { finish } from "#maths/search/job.ts";
import { searchLayers } from "#maths/search/plain-search.ts";
import {
  cellDistance,
  cellOf,
  MOVES,
  neighbour,
  orderedBoard,
  slide,
  type Board,
} from "#maths/sliding/board.ts";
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
  terabytes: Math.round(boards / 8 / 1e11) / 10,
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

/** Each tile's steps from home on the opening board, from tile 1 upwards. */
export const openingSteps = range(8, 1).map(
  (tile) => tileDistances(opening.board, EIGHT)[cellOf(opening.board, tile)]!,
);

/** Two tiles that must pass each other: a pattern small enough to work out by hand. */
const PASSING: Board = { rows: 3, cols: 3, tiles: [2, 1, 3, 4, 5, 6, 7, 8, 0] };
const pairLayers = searchLayers(
  [[0, 1]],
  (cells) =>
    cells.flatMap((cell, tile) =>
      MOVES.flatMap((move) => neighbour(EIGHT, cell, move) ?? [])
        .filter((to) => !cells.includes(to))
        .map((to) => cells.with(tile, to)),
    ),
  String,
);
export const pair = {
  distances: sum(tileDistances(PASSING, EIGHT)),
  placings: pairLayers.flat().length,
  moves: pairLayers.findIndex((layer) => layer.some(([one, two]) => one === 1 && two === 0)),
};

export const effort = {
  distances: positionsWith(distancesAlone(worked.board)),
  tables: positionsWith(new PatternEstimate(worked.board, FIFTEEN, [fives!])),
  /** The ways to place five numbered tiles in sixteen cells. */
  placings: factorial(16) / factorial(11),
};
