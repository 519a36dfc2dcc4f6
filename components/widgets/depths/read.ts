import { orderedBoard, type Board } from "#maths/sliding/board.ts";
import { checkDepthsSize } from "#maths/sliding/depths-limit.ts";
import { readBoard, readSize } from "#readers/sliding/board.ts";
import type { AttributeReader } from "#runtime/attributes.ts";
import { fixedPuzzle, PUZZLE_NAMES, slidingPuzzle, type Puzzle } from "./puzzles.ts";

export const VIEWS = ["chart", "table"] as const;
export const SCALES = ["linear", "log"] as const;

export interface DepthsValue {
  readonly puzzle: Puzzle;
  /** How an unusual goal was read. */
  readonly notes: readonly string[];
  readonly view: (typeof VIEWS)[number];
  readonly scale: (typeof SCALES)[number];
  readonly compare: boolean;
  /** The picked bar. */
  readonly depth?: number;
  /** Which of that bar's positions is shown, from 1. */
  readonly nth: number;
  /** The depth that a slow replay has reached. */
  readonly replay?: number;
}

const DEEPEST = 1000;
const MOST_POSITIONS = 10_000_000;

function readGoal(attributes: AttributeReader): { board: Board; notes: readonly string[] } {
  const size = attributes.optional("size", (text) => {
    const typed = readSize(text);
    checkDepthsSize(typed);
    return typed;
  });
  const goal = attributes.optional("goal", (text) => {
    const reading = readBoard(text, size);
    checkDepthsSize(reading.board);
    return reading;
  });
  return goal ?? { board: orderedBoard(size ?? { rows: 3, cols: 3 }), notes: [] };
}

function readPuzzle(attributes: AttributeReader): Pick<DepthsValue, "puzzle" | "notes"> {
  const impliesSliding =
    !attributes.has("puzzle") && (attributes.has("size") || attributes.has("goal"));
  const name = impliesSliding ? "sliding" : attributes.choice("puzzle", PUZZLE_NAMES);
  if (name !== "sliding") return { puzzle: fixedPuzzle(name), notes: [] };
  const { board, notes } = readGoal(attributes);
  return { puzzle: slidingPuzzle(board), notes };
}

export function readDepthsValue(attributes: AttributeReader): DepthsValue {
  const { puzzle, notes } = readPuzzle(attributes);
  const depthIn = (name: string, what: string): number | undefined =>
    attributes.has(name) ? attributes.integer(name, what, 0, DEEPEST) : undefined;
  return {
    puzzle,
    notes,
    view: attributes.choice("view", VIEWS),
    scale: attributes.choice("scale", SCALES),
    compare: attributes.flag("compare") && puzzle.subject.kind === "bognar",
    depth: depthIn("depth", "The depth"),
    nth: attributes.integer("nth", "The number of the position", 1, MOST_POSITIONS),
    replay: depthIn("replay", "The depth of the replay"),
  };
}
