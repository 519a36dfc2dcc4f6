import { range } from "../lists.ts";
import { writeCycles } from "../permutation/permutation.ts";
import { cubeMoves } from "./cube.ts";
import { giantMoves } from "./giants.ts";
import { cyclesIn, MOVE_LIMIT, POINT_LIMIT, withCycles, type Images } from "./images.ts";

type NamedMoves = Record<string, number[]>;

interface Family {
  readonly least: number;
  readonly most: number;
  moves(size: number, cols: number): NamedMoves;
}

const turn = (size: number): number[] => withCycles(size, [range(size)]);
const flip = (size: number, count: number): number[] =>
  range(size).map((point) => (point < count ? count - 1 - point : point));
const numbered = (letter: string, first: number, moves: number[][]): NamedMoves =>
  Object.fromEntries(moves.map((move, index) => [letter + (first + index), move]));
const giant = (size: number, even: boolean): NamedMoves =>
  Object.fromEntries(giantMoves(size, range(size), even).map((move, at) => ["ab"[at], move]));

/** The places of two rings, each clockwise from their upper crossing. They cross again at `gap`. */
export function linkedRings(size: number): { left: number[]; right: number[]; gap: number } {
  const gap = Math.round(size / 3);
  const right = [0, ...range(size - gap - 1, size), gap, ...range(gap - 1, 2 * size - gap - 1)];
  return { left: range(size), right, gap };
}

/** The well-known puzzles and groups. Links rely on their moves' names and numbering. */
export const FAMILIES = {
  symmetric: { least: 1, most: POINT_LIMIT, moves: (size) => giant(size, false) },
  alternating: { least: 1, most: POINT_LIMIT, moves: (size) => giant(size, true) },
  cyclic: { least: 1, most: POINT_LIMIT, moves: (size) => ({ a: turn(size) }) },
  dihedral: {
    least: 3,
    most: POINT_LIMIT,
    moves: (size) => ({ a: turn(size), b: range(size).map((point) => (size - point) % size) }),
  },
  "top-spin": { least: 5, most: 40, moves: (size) => ({ S: turn(size), T: flip(size, 4) }) },
  rings: {
    least: 5,
    most: 20,
    moves(size) {
      const { left, right } = linkedRings(size);
      return { L: withCycles(2 * size - 2, [left]), R: withCycles(2 * size - 2, [right]) };
    },
  },
  loopover: {
    least: 2,
    most: 8,
    moves(rows, cols) {
      const line = (count: number, first: number, stride: number): number[] =>
        withCycles(rows * cols, [range(count).map((index) => first + index * stride)]);
      const across = range(rows).map((row) => line(cols, row * cols, 1));
      const down = range(cols).map((col) => line(rows, col, cols));
      return { ...numbered("R", 1, across), ...numbered("C", 1, down) };
    },
  },
  pancakes: {
    least: 2,
    most: MOVE_LIMIT + 1,
    moves(size) {
      const flips = range(size - 1, 2).map((count) => flip(size, count));
      return numbered("F", 2, flips);
    },
  },
  shuffles: {
    least: 2,
    most: POINT_LIMIT,
    // The out-shuffle keeps the top card on top, and the in-shuffle puts it second.
    moves: (size) => ({
      O: range(size).map((card) => (2 * card < size ? 2 * card : 2 * card - size + 1)),
      I: range(size).map((card) => (2 * card < size ? 2 * card + 1 : 2 * card - size)),
    }),
  },
  cube: { least: 2, most: 3, moves: cubeMoves },
} as const satisfies Record<string, Family>;

export type FamilyName = keyof typeof FAMILIES;

export interface Known {
  readonly family: FamilyName;
  /** Counters, counters in each ring, rows, or stickers along an edge. */
  readonly size: number;
  /** Loopover's columns. */
  readonly cols?: number;
}

/** A puzzle given by its moves. */
export interface Puzzle {
  /** The number on the first counter: 1, or 0 if the moves count from there. */
  readonly first: number;
  readonly names: readonly string[];
  readonly moves: readonly (readonly number[])[];
  readonly known?: Known;
}

export function knownPuzzle(known: Known): Puzzle {
  const family: Family = FAMILIES[known.family];
  const named = family.moves(known.size, known.cols ?? known.size);
  return { first: 1, names: Object.keys(named), moves: Object.values(named), known };
}

/** A move or a position in cycles, with the puzzle's own numbers. */
export function writeImages({ first }: Pick<Puzzle, "first">, images: Images): string {
  return writeCycles(cyclesIn(images).map((cycle) => cycle.map((point) => point + first)));
}

/** Each move as `name = cycles`. */
export function writeMoves(puzzle: Puzzle): string[] {
  return puzzle.moves.map((move, index) => `${puzzle.names[index]} = ${writeImages(puzzle, move)}`);
}
