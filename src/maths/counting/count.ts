import { sameList } from "../lists.ts";
import type { Job } from "../search/job.ts";
import { countColourings } from "./colourings.ts";
import { buildStackTable, valueAt, type Cell, type Edit, type StackTable } from "./stack-table.ts";

export interface Problem {
  readonly pieces: number;
  /** One for each stack. */
  readonly capacities: readonly number[];
  /** How many of the pieces have each colour. */
  readonly colours: readonly number[];
  /** Those that fall outside the table have no effect on it. */
  readonly edits: readonly Edit[];
}

export interface Count {
  readonly problem: Problem;
  /** The table by the rule alone. */
  readonly plain: StackTable;
  /** The tallest such table yet built for these stacks. `plain` is its top. */
  readonly tallest: StackTable;
  /** The edits that lie inside the table, and the table once they have spread. */
  readonly edits: readonly Edit[];
  readonly table: StackTable;
  readonly arrangements: bigint;
  readonly colourings: bigint;
  readonly positions: bigint;
}

/** The last cell of the table, which holds the answer. */
export function cornerOf({ pieces, capacities }: Problem): Cell {
  return { pieces, stacks: capacities.length };
}

export function isInside(cell: Cell, problem: Problem): boolean {
  return cell.pieces <= problem.pieces && cell.stacks <= problem.capacities.length;
}

/** Counts a box's positions. An `earlier` count lends its table if the stacks are the same. */
export function* countPositions(problem: Problem, earlier?: Count): Job<Count> {
  const { pieces, capacities, colours } = problem;
  const lent = earlier && sameList(earlier.problem.capacities, capacities) && earlier.tallest;
  const tallest =
    lent && lent[0]!.length > pieces ? lent : yield* buildStackTable(pieces, capacities);
  const isSameBox = tallest === lent && earlier!.problem.pieces === pieces;
  const plain = isSameBox ? earlier!.plain : tallest.map((column) => column.slice(0, pieces + 1));
  const edits = problem.edits.filter((edit) => isInside(edit, problem));
  const table = edits.length === 0 ? plain : yield* buildStackTable(pieces, capacities, edits);
  const arrangements = valueAt(table, cornerOf(problem));
  const colourings = countColourings(colours);
  const positions = arrangements * colourings;
  return { problem, plain, tallest, edits, table, arrangements, colourings, positions };
}
