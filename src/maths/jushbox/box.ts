import { range } from "../lists.ts";

export const CAPACITY = 6;
export const COLUMNS = 3;
export const COLOURS = ["Y", "R", "B"] as const;

export type Colour = (typeof COLOURS)[number];

/** One letter a piece, bottom piece first. */
export type Stack = string;

/** Nine stacks row by row, or three for one row alone. */
export type Box = readonly Stack[];

export interface Task {
  readonly start: Box;
  readonly goal: Box;
}

/** Stacks count from 0 here, and from 1 in anything that a reader sees. */
export interface Move {
  readonly from: number;
  readonly to: number;
}

export function rowOf(stack: number): number {
  return Math.floor(stack / COLUMNS);
}

export function columnOf(stack: number): number {
  return stack % COLUMNS;
}

/** How far apart two stacks are, in rows plus columns. */
export function stepsBetween(a: number, b: number): number {
  return Math.abs(rowOf(a) - rowOf(b)) + Math.abs(columnOf(a) - columnOf(b));
}

export function neighbours(stack: number, stackCount: number): number[] {
  return range(stackCount).filter((other) => stepsBetween(stack, other) === 1);
}

export function piecesOf(stack: Stack): Colour[] {
  return [...stack] as Colour[];
}

export function topOf(stack: Stack): Colour | undefined {
  return stack.at(-1) as Colour | undefined;
}

export function countOf(colour: Colour, stacks: Box): number {
  let count = 0;
  for (const stack of stacks) for (const piece of stack) if (piece === colour) count++;
  return count;
}

/** A rule that a move breaks, and the stack at which it does. */
export interface Obstacle {
  readonly code: "no-stack" | "empty" | "same" | "apart" | "full";
  readonly stack: number;
}

export function obstacleTo(box: Box, { from, to }: Move): Obstacle | undefined {
  if (box[from] === undefined) return { code: "no-stack", stack: from };
  if (box[to] === undefined) return { code: "no-stack", stack: to };
  if (box[from] === "") return { code: "empty", stack: from };
  if (from === to) return { code: "same", stack: from };
  if (stepsBetween(from, to) > 1) return { code: "apart", stack: to };
  return box[to].length === CAPACITY ? { code: "full", stack: to } : undefined;
}

const MOVES = range(9).flatMap((from) => neighbours(from, 9).map((to) => ({ from, to })));

/** Every move between neighbouring stacks, whether or not it is legal just now. */
export function allMoves(stackCount: number): Move[] {
  return MOVES.filter(({ from, to }) => from < stackCount && to < stackCount);
}

export function legalMoves(box: Box): Move[] {
  return allMoves(box.length).filter((move) => !obstacleTo(box, move));
}

export function play(box: Box, move: Move): Box {
  const obstacle = obstacleTo(box, move);
  if (obstacle) throw new RangeError(`${formatMoves([move])}: ${obstacle.code}`);
  const piece = topOf(box[move.from]!)!;
  return box.with(move.from, box[move.from]!.slice(0, -1)).with(move.to, box[move.to] + piece);
}

export function playAll(box: Box, moves: readonly Move[]): Box {
  return moves.reduce((now, move) => play(now, move), box);
}

/** The moves that undo these. */
export function reversed(moves: readonly Move[]): Move[] {
  return moves.map(({ from, to }) => ({ from: to, to: from })).reverse();
}

export function rowsOf<Item>(stacks: readonly Item[]): Item[][] {
  return range(Math.ceil(stacks.length / COLUMNS)).map((row) =>
    stacks.slice(row * COLUMNS, (row + 1) * COLUMNS),
  );
}

export function formatBox(box: Box): string {
  return rowsOf(box)
    .map((row) => row.map((stack) => stack || "-").join(" "))
    .join(" / ");
}

export function formatMoves(moves: readonly Move[]): string {
  return moves.map(({ from, to }) => `${from + 1}${to + 1}`).join(" ");
}
