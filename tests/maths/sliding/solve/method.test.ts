import { assert, property } from "fast-check";
import { describe, expect, test } from "vitest";
import { cellOf, orderedBoard, play, switchCells } from "#maths/sliding/board.ts";
import { movesOf, solveByMethod } from "#maths/sliding/solve/method.ts";
import { boardsByDistance, puzzleOf, puzzles } from "./puzzles.ts";

describe("solveByMethod", () => {
  test("solves any size towards any goal", async () => {
    await assert(
      property(puzzles(20), ({ board, goal }) => {
        expect(play(board, movesOf(solveByMethod(board, goal)))).toEqual(goal);
      }),
    );
  });

  test("solves every board of the smallest trays, wherever the blank belongs", () => {
    for (const [rows, cols] of [
      [2, 2],
      [2, 3],
      [3, 2],
      [1, 4],
    ] as const) {
      const ordered = orderedBoard({ rows, cols });
      for (const home of ordered.tiles) {
        const goal = switchCells(ordered, home, rows * cols - 1);
        for (const board of boardsByDistance(goal).flat()) {
          expect(play(board, movesOf(solveByMethod(board, goal)))).toEqual(goal);
        }
      }
    }
  });

  test("leaves the tiles of each stage at home from then on", async () => {
    await assert(
      property(puzzles(6), ({ board, goal }) => {
        const finished: number[] = [];
        for (const stage of solveByMethod(board, goal)) {
          board = play(board, stage.moves);
          finished.push(...stage.tiles);
          expect(finished.filter((tile) => cellOf(board, tile) !== cellOf(goal, tile))).toEqual([]);
        }
        expect(new Set(finished).size).toBe(goal.tiles.length - 1);
      }),
    );
  });

  test("names its stages as a person would", () => {
    const goal = orderedBoard({ rows: 3, cols: 3 });
    const stages = solveByMethod({ ...goal, tiles: [8, 6, 7, 2, 5, 4, 3, 0, 1] }, goal);
    expect(stages.map(({ part, tiles }) => `${Object.values(part).join(" ")}: ${tiles}`)).toEqual([
      "row 1: 1",
      "row 1: 2,3",
      "column 1: 4,7",
      "square: 5,6,8",
    ]);
  });

  test("makes no move on a solved board", () => {
    const { goal } = puzzleOf(5, 4, 1);
    expect(movesOf(solveByMethod(goal, goal))).toBe("");
  });
});
