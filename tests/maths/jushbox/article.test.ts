import { expect, test } from "vitest";
import { articleSteps } from "#maths/jushbox/article.ts";
import { playAll } from "#maths/jushbox/box.ts";
import { inColumns, inLayers, inRows, startingBox } from "#maths/jushbox/objectives.ts";
import { movesOf } from "#maths/jushbox/steps.ts";
import { describeStep } from "#puzzles/jushbox/step-words.ts";

test.each([
  [inColumns("RYB", 3), 12],
  [inColumns("RBY", 3), 24],
  [inColumns("BRY", 3), 22],
  [inLayers("YRB", 3), 20],
  [inColumns("RYB"), 36],
  [inColumns("RBY"), 54],
  [inColumns("BRY"), 42],
  [inLayers("YRB"), 54],
  [inColumns("YBR"), 36],
  [inColumns("BYR"), 54],
  [inLayers("BRY"), 54],
])("the solution for %j replays in the published %i moves, from either end", (goal, length) => {
  const start = startingBox(goal.length);
  for (const task of [
    { start, goal },
    { start: goal, goal: start },
  ]) {
    const moves = movesOf(articleSteps(task)!);
    expect(playAll(task.start, moves)).toEqual(task.goal);
    expect(moves).toHaveLength(length);
  }
});

test("the words follow the stacks when the box is turned", () => {
  const [first] = articleSteps({ start: inRows("YRB"), goal: inRows("RYB") })!;
  expect(describeStep(first!)).toMatch(/^Slide 3 pieces from stack [46] to stack [79]\./);
});

test("the article has no solution for rows", () => {
  expect(articleSteps({ start: startingBox(), goal: inRows("YRB") })).toBeUndefined();
});
