// Stored links depend on every draw made here. Add to this file; never change what is in it.
import { cayleyGraph } from "#maths/group/cayley.ts";
import type { Puzzle } from "#maths/group/families.ts";
import { cyclesIn, keyOf, withCycles } from "#maths/group/images.ts";
import { range } from "#maths/lists.ts";
import { pick, shuffled } from "#maths/random.ts";
import { drawUntil } from "../draw.ts";
import type { Kind, Maker } from "../kind.ts";

export type Problem = { readonly puzzle: Puzzle } & (
  | { readonly task: "count" }
  /** `settle` asks whether a position can be reached, and if so how. */
  | { readonly task: "find" | "decide" | "settle"; readonly target: readonly number[] }
);

/** Moves as digits, with a space between cycles. Each problem renumbers the counters. */
type Pattern = readonly string[];

const APART: Pattern[] = [
  ["012", "34"],
  ["01", "23"],
  ["012", "345"],
  ["0123", "45"],
];
const ONE_MOVE: Pattern[] = [["012 34"], ["0123 45"], ["01234"], ["012 345"]];
const SMALL: Pattern[] = [
  ["01", "12"],
  ["012", "23"],
  ["01", "12", "23"],
  ["0123", "01"],
];
const EVEN: Pattern[] = [
  ["012", "123"],
  ["012", "01 23"],
  ["012", "234"],
  ["01234", "012"],
];
const BLOCKS: Pattern[] = [
  ["0123", "13"],
  ["012345", "15 24"],
  ["01", "02 13"],
  ["012", "03 14 25"],
];
const POLYGONS: Pattern[] = [
  ["01234", "14 23"],
  ["01 23", "12 34"],
  ["01 23", "02 13"],
];

function puzzleFrom(patterns: readonly Pattern[]): Maker<Puzzle> {
  return (random) => {
    const pattern = pick(patterns, random);
    const degree = Math.max(...[...pattern.join("")].map(Number)) + 1;
    const renamed = shuffled(range(degree), random);
    const cyclesOf = (move: string): number[][] =>
      move.split(" ").map((cycle) => [...cycle].map((digit) => renamed[Number(digit)]!));
    const moves = pattern.map((move) => withCycles(degree, cyclesOf(move)));
    return { first: 1, names: [..."abc"].slice(0, moves.length), moves };
  };
}

function count(patterns: readonly Pattern[]): Maker<Problem> {
  return (random) => ({ puzzle: puzzleFrom(patterns)(random), task: "count" });
}

/** A position at least 2 and at most `depth` moves away, among the farthest such. */
function near(
  task: "find" | "decide",
  patterns: readonly Pattern[],
  depth: number,
): Maker<Problem> {
  return (random) => {
    const puzzle = puzzleFrom(patterns)(random);
    const members = cayleyGraph(puzzle.moves).filter(({ word }) => word.length <= depth);
    const farthest = members.filter(({ word }) => word.length === members.at(-1)!.word.length);
    return { puzzle, task, target: [...pick(farthest, random).images] };
  };
}

function unreachable(patterns: readonly Pattern[]): Maker<Problem> {
  return (random) => {
    const puzzle = puzzleFrom(patterns)(random);
    const members = new Set(cayleyGraph(puzzle.moves).map(({ images }) => keyOf(images)));
    const target = drawUntil(
      () => shuffled(range(puzzle.moves[0]!.length), random),
      (images) => !members.has(keyOf(images)) && cyclesIn(images).flat().length <= 4,
    );
    return { puzzle, task: "decide", target };
  };
}

export const makers: Kind<Problem>["makers"] = {
  1: [
    count([...ONE_MOVE, ...APART]),
    near("find", SMALL, 2),
    near("decide", APART, 2),
    unreachable(APART),
  ],
  2: [
    count([...SMALL, ...EVEN]),
    near("find", SMALL, 3),
    near("decide", EVEN, 3),
    unreachable(EVEN),
  ],
  3: [
    count([...BLOCKS, ...POLYGONS]),
    near("find", EVEN, 4),
    near("decide", BLOCKS, 3),
    unreachable(BLOCKS),
  ],
};
