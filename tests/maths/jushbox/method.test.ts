import { expect, test } from "vitest";
import { type Box, formatBox, playAll } from "#maths/jushbox/box.ts";
import { stackByStack } from "#maths/jushbox/method.ts";
import { startingBox } from "#maths/jushbox/objectives.ts";
import { readBox } from "#readers/jushbox/read.ts";
import { scramble } from "#maths/jushbox/scramble.ts";
import { inSteps, movesOf, tidy } from "#maths/jushbox/steps.ts";
import { range } from "#maths/lists.ts";
import { seededRandom } from "#maths/random.ts";
import { finish } from "#maths/search/job.ts";
import { deal, layersFrom } from "../../support/jushbox.ts";

const random = seededRandom("method");
const pieces = (count: number) => "YRB".repeat(18).slice(0, count);
const solve = (start: Box, goal: Box) => finish(stackByStack({ start, goal }));

test("solves the whole box with any number of pieces", () => {
  for (const count of [...range(55), ...range(40).map(() => 27)]) {
    const start = deal(pieces(count), 9, random);
    const goal = count > 47 ? scramble(start, 500, random) : deal(pieces(count), 9, random);
    expect(playAll(start, movesOf(solve(start, goal)!))).toEqual(goal);
  }
});

test("an ordinary box or row is done by emptying and fetching alone", () => {
  for (const trial of range(60)) {
    const goal = startingBox(trial % 2 ? 3 : 9);
    const steps = solve(deal(goal.join(""), goal.length, random), goal)!;
    for (const { purpose } of steps) expect(["clear", "fetch"]).toContain(purpose.kind);
  }
});

test("in a crowded row it succeeds exactly when plain search does", () => {
  const outcomes = new Set();
  for (const trial of range(60)) {
    const set = "R".padEnd(11 + (trial % 6), "Y");
    const [start, goal] = [deal(set, 3, random), deal(set, 3, random)];
    const reachable = layersFrom(start).flat().map(formatBox).includes(formatBox(goal));
    const steps = solve(start, goal);
    expect(steps && playAll(start, movesOf(steps))).toEqual(reachable ? goal : undefined);
    outcomes.add(reachable);
  }
  expect(outcomes.size).toBe(2);
});

test("a bottom layer that can never be uncovered makes a goal impossible", () => {
  const rest = "YYYYYY YYYYYY / YYYYYY YYYYYY YYYYYY / YYYYYY YYYYYY Y";
  expect(solve(readBox(`RYYYYY ${rest}`), readBox(`YRYYYY ${rest}`))).toBeUndefined();
});

test("tidying and grouping keep a solution whole", () => {
  for (let trial = 0; trial < 30; trial++) {
    const start = scramble(startingBox(), 200, random);
    const moves = movesOf(solve(start, startingBox())!);
    expect(tidy(moves)).toHaveLength(moves.length);
    expect(playAll(start, tidy(moves))).toEqual(startingBox());
    expect(movesOf(inSteps(moves))).toEqual(moves);
  }
});
