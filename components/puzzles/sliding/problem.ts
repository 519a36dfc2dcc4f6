import {
  orderedBoard,
  sameBoard,
  writeBoard,
  writeSize,
  type Board,
  type Size,
} from "#maths/sliding/board.ts";
import { analyse, isLine, type Analysis } from "#maths/sliding/parity.ts";
import { readBoard, type BoardReading } from "#readers/sliding/board.ts";
import { readSize } from "#readers/sliding/size.ts";
import { attempt, outcomeOf } from "#readers/text/attempt.ts";
import { faults, InputError } from "#readers/text/input-error.ts";
import type { LeftOut } from "#readers/text/left-out.ts";
import { AttributeError, type AttributeReader } from "#runtime/attributes.ts";
import type { AttributeSpec } from "#runtime/definition.ts";
import { msg, type Words } from "#words/message.ts";

export const PROBLEM_ATTRIBUTES = {
  board: {
    problem: true,
  },
  size: {
    problem: true,
  },
  goal: {
    problem: true,
  },
} as const satisfies Record<string, AttributeSpec>;

const fault = faults({
  "goal-size": msg("The goal is {goal} but the board is {board}. They must be the same size."),
});

export interface Problem {
  readonly board: Board;
  readonly goal: Board;
  /** How anything unusual was read, by attribute. */
  readonly notes: { readonly board?: readonly Words[]; readonly goal?: readonly Words[] };
}

const KEPT_READINGS = 8;
type Outcome = [BoardReading, LeftOut] | InputError;
const readings = new Map<string, Outcome>();

const keyOf = (text: string, size?: Size): string => `${size && writeSize(size)} ${text}`;

function keep(key: string, outcome: Outcome): void {
  if (readings.size >= KEPT_READINGS) readings.clear();
  readings.set(key, outcome);
}

/** Every move and step reads the attributes again, and a large board is slow to read. */
function readOnce(text: string, size?: Size, leftOut: LeftOut = []): BoardReading {
  const key = keyOf(text, size);
  const unused: LeftOut = [];
  const outcome: Outcome =
    readings.get(key) ?? outcomeOf(() => [readBoard(text, size, unused), unused]);
  keep(key, outcome);
  if (outcome instanceof InputError) throw outcome;
  const [reading, words] = outcome;
  leftOut.push(...words);
  return reading;
}

/** The reading, or undefined if the text is not a board of that size. */
export function tryBoard(text?: string, size?: Size, leftOut?: LeftOut): BoardReading | undefined {
  return text?.trim() ? attempt(() => readOnce(text, size, leftOut)) : undefined;
}

/**
 * Reads `board`, `size` and `goal`. With none of them the board is `example`; with only a size or
 * a goal it is the goal.
 */
export function readProblem(attributes: AttributeReader, example: Board): Problem {
  const size = attributes.optional("size", readSize);
  // A flat list takes its shape from whichever of the two boards is written in rows.
  const goalShape = attributes.optional("goal", (text) => tryBoard(text))?.board;
  const start = attributes.optional(
    "board",
    (text, leftOut) =>
      (goalShape && tryBoard(text, size ?? goalShape, leftOut)) ?? readOnce(text, size, leftOut),
  );
  const shape = start?.board ?? size;
  const end = attributes.optional(
    "goal",
    (text, leftOut) =>
      tryBoard(text, shape, leftOut) ?? readOnce(text, goalShape ? undefined : shape, leftOut),
  );
  if (end && shape && writeSize(end.board) !== writeSize(shape)) {
    throw new AttributeError(
      "goal",
      fault("goal-size", { goal: writeSize(end.board), board: writeSize(shape) }),
    );
  }
  const goal = end?.board ?? orderedBoard(shape ?? example);
  return {
    board: start?.board ?? (size || end ? goal : example),
    goal,
    notes: { board: start?.remarks, goal: end?.remarks },
  };
}

const analyses = new WeakMap<Board, { goal: Board; analysis: Analysis }>();

/** Several parts of a view ask about the board that was read, and at every move. */
export function analysisOf({ board, goal }: Pick<Problem, "board" | "goal">): Analysis {
  const known = analyses.get(board);
  const analysis = known && sameBoard(known.goal, goal) ? known.analysis : analyse(board, goal);
  analyses.set(board, { goal, analysis });
  return analysis;
}

/** The attributes that give a board. Without its size, a single row of four would be a square. */
export function boardPatch(board: Board): Record<string, string> {
  const text = writeBoard(board);
  if (isLine(board)) return { board: text, size: writeSize(board) };
  // What we wrote ourselves need not be read.
  if (!readings.has(keyOf(text))) keep(keyOf(text), [{ board, remarks: [] }, []]);
  return { board: text };
}
