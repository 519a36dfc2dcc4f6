import * as fc from "fast-check";
import { expect, test } from "vitest";
import { depthOf, positionAtDepth } from "#maths/bognar/depths.ts";
import { isReachable } from "#maths/bognar/layouts.ts";
import { countMoves, play } from "#maths/bognar/moves.ts";
import { isSolved, SOLVED } from "#maths/bognar/position.ts";
import { readMoves } from "#readers/bognar/moves.ts";
import { scramble } from "#maths/bognar/scramble.ts";
import { shortestRoute, shortestSolution } from "#maths/bognar/solve.ts";
import { range } from "#maths/lists.ts";
import { seededRandom } from "#maths/random.ts";
import { heldPosition, LAYOUTS, restingPosition } from "./support.ts";

test.each([
  ["gravity", "solving", restingPosition],
  ["fingers", "fingers", heldPosition],
] as const)(
  "by %s, a solution is legal, solves and is shortest",
  async (mode, table, positions) => {
    await fc.assert(
      fc.property(positions, (position) => {
        const moves = shortestSolution(position, mode);
        expect(readMoves(moves, position, mode)).toBe(moves);
        expect(isSolved(play(position, moves, mode))).toBe(true);
        expect(countMoves(moves, mode)).toBe(depthOf(position, table));
      }),
      { numRuns: 500 },
    );
  },
);

test("the four hardest positions take 20 moves, and gravity can reach them", () => {
  for (const position of range(4).map((index) => positionAtDepth("solving", 20, index))) {
    const moves = shortestSolution(position, "gravity");
    expect(moves).toHaveLength(20);
    expect(isSolved(play(position, moves, "gravity"))).toBe(true);
    expect(isReachable(position)).toBe(true);
  }
});

test("a route leads where it should, and there is none to an unreachable layout", () => {
  const far = positionAtDepth("generating", 24);
  expect(play(SOLVED, shortestRoute(SOLVED, far)!, "gravity")).toEqual(far);
  expect(
    shortestRoute(
      SOLVED,
      LAYOUTS.find((layout) => !isReachable(layout))!,
    ),
  ).toBeUndefined();
});

test("scrambles are unsolved, and only those by gravity are always reachable", () => {
  const random = seededRandom("scramble");
  const byGravity = range(100).map(() => scramble("gravity", random));
  const anyhow = range(100).map(() => scramble("any", random));
  expect([...byGravity, ...anyhow].some(isSolved)).toBe(false);
  expect([byGravity.every(isReachable), anyhow.every(isReachable)]).toEqual([true, false]);
  for (const edge of [0, 1 - 2 ** -32]) expect(isSolved(scramble("any", () => edge))).toBe(false);
});
