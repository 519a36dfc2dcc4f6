import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { range } from "#maths/lists.ts";
import { seededRandom } from "#maths/random.ts";
import { orderedBoard, type Board } from "#maths/sliding/board.ts";
import { FIFTEEN } from "#maths/sliding/examples.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { solvableShuffle } from "#maths/sliding/shuffle.ts";
import { InputError } from "#readers/text/input-error.ts";
import { UsageError } from "../../src/cli/usage-error.ts";

export interface Puzzle {
  readonly board: Board;
  readonly goal: Board;
  /** The published length of a shortest solution, to check ours against. */
  readonly optimal?: number;
}

export interface Boards {
  readonly name: string;
  readonly puzzles: readonly Puzzle[];
}

const RANDOM_BOARDS = 50;

export function randomBoards(): Boards {
  const random = seededRandom("bench");
  return {
    name: `${RANDOM_BOARDS} seeded random 4×4 boards`,
    puzzles: range(RANDOM_BOARDS).map(() => ({
      board: solvableShuffle(FIFTEEN, random),
      goal: FIFTEEN,
    })),
  };
}

interface Case {
  readonly board?: unknown;
  readonly goal?: unknown;
  readonly rows?: number;
  readonly cols?: number;
  readonly optimal?: number;
}

/** JSON with `cases` and perhaps a `goal` for them all, a JSON list, or one board on each line. */
function casesIn(text: string): Case[] {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    if (text.startsWith("{")) throw new UsageError(`That is not JSON: ${(error as Error).message}`);
    data = text.split("\n").filter((line) => line.trim());
  }
  const { cases, goal } = (Array.isArray(data) ? { cases: data } : Object(data)) as Case & {
    cases?: unknown;
  };
  if (!Array.isArray(cases)) throw new UsageError("The file has no list of “cases”.");
  return cases.map((item) => (item?.board ? { goal, ...item } : { goal, board: item }));
}

function puzzleOf({ board: tiles, goal: goalTiles, rows, cols, optimal }: Case): Puzzle {
  const textOf = (value: unknown): string =>
    typeof value === "string" ? value : JSON.stringify(value);
  const { board } = readBoard(textOf(tiles), rows && cols ? { rows, cols } : undefined);
  const goal = goalTiles ? readBoard(textOf(goalTiles), board).board : orderedBoard(board);
  return { board, goal, optimal };
}

/** The solvable 4×4 boards in some text. The figures are about those, so the rest are left out. */
export function readBoards(text: string, source: string): Boards {
  const all = casesIn(text.trim()).map((item, index) => {
    try {
      return puzzleOf(item);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      throw new UsageError(`Board ${index + 1} of ${source}: ${error.message}`);
    }
  });
  const puzzles = all.filter(
    ({ board, goal }) => board.rows === 4 && board.cols === 4 && analyse(board, goal).solvable,
  );
  if (puzzles.length === 0) throw new UsageError(`${source} has no solvable 4×4 board.`);
  const share =
    puzzles.length < all.length ? `${puzzles.length} solvable 4×4 boards among the ` : "";
  return { name: `the ${share}${all.length} in ${source}`, puzzles };
}

export function readBoardFile(path: string): Boards {
  let text: string;
  try {
    // npm runs scripts at the project's root, and records where it was called from.
    text = readFileSync(resolve(process.env.INIT_CWD ?? ".", path), "utf8");
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${(error as Error).message}`);
  }
  return readBoards(text, basename(path));
}
