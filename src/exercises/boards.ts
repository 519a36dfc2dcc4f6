import { parityOf, writeCycles, type Cycle } from "#maths/permutation/permutation.ts";
import { BLANK, orderedBoard, sameBoard, writeBoard, writeSize } from "#maths/sliding/board.ts";
import { analyse, isLine, type Analysis } from "#maths/sliding/parity.ts";
import { plural } from "#words/format.ts";
import type { Puzzle } from "./draw.ts";
import type { BoardPicture, Demonstration } from "./question.ts";

export function hasUsualGoal({ goal }: Puzzle): boolean {
  return sameBoard(goal, orderedBoard(goal));
}

export function pictureOf(puzzle: Puzzle): BoardPicture {
  return {
    type: "board",
    board: puzzle.board,
    goal: hasUsualGoal(puzzle) ? undefined : puzzle.goal,
  };
}

export function demonstrate(
  puzzle: Puzzle,
  caption: string,
  widget: "parity" | "puzzle" | "solver" = "parity",
): Demonstration {
  const attributes = {
    board: writeBoard(puzzle.board),
    // A single row has no slash to show its shape.
    ...(isLine(puzzle.board) && { size: writeSize(puzzle.board) }),
    ...(!hasUsualGoal(puzzle) && { goal: writeBoard(puzzle.goal) }),
  };
  return { widget, caption, attributes };
}

export function nameTile(tile: number): string {
  return tile === BLANK ? "the blank" : String(tile);
}

export function switches(count: number): string {
  return plural(count, "switch", "switches");
}

/** "3 + 1 = 4", or just "3". */
export function writeSum(terms: readonly number[]): string {
  const total = terms.reduce((a, b) => a + b);
  return terms.length > 1 ? `${terms.join(" + ")} = ${total}` : String(total);
}

export function writeCosts(cycles: readonly Cycle[]): string {
  return writeSum(cycles.map((cycle) => cycle.length - 1));
}

export function explainVerdict({ switches, blankDistance, solvable }: Analysis): string {
  return solvable
    ? `${switches} and ${blankDistance} are both ${parityOf(switches)}, so the board can be solved.`
    : `${switches} is ${parityOf(switches)} but ${blankDistance} is ${parityOf(blankDistance)}, so the board cannot be solved.`;
}

export function explainBoard({ board, goal }: Puzzle): string[] {
  const analysis = analyse(board, goal);
  const { cycles, blankDistance } = analysis;
  return [
    `In cycles the board is ${writeCycles(cycles)}.`,
    `A cycle costs one switch fewer than its length, so the fewest switches is ${writeCosts(cycles)}.`,
    blankDistance === 0
      ? "The blank is at home: its distance is 0."
      : `The blank is ${plural(blankDistance, "step")} from home, counting rows plus columns.`,
    explainVerdict(analysis),
  ];
}
