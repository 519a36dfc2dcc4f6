import { expect, test } from "vitest";
import { formatBox, legalMoves, play, playAll, reversed } from "#maths/jushbox/box.ts";
import { objectives, sortedBox, startingBox } from "#maths/jushbox/objectives.ts";
import { readBox, readMoves } from "#readers/jushbox/read.ts";
import { whyIllegal } from "#readers/jushbox/rules.ts";
import { say } from "#words/message.ts";

test("a move takes the top piece to the top of a neighbour, and can be undone", () => {
  const moves = readMoves("12 25 54", startingBox());
  const end = playAll(startingBox(), moves);
  expect(formatBox(end)).toBe("YY RRR BBB / YYYY RRR BBB / YYY RRR BBB");
  expect(playAll(end, reversed(moves))).toEqual(startingBox());
  expect(legalMoves(startingBox())).toHaveLength(24);
  expect(legalMoves(startingBox(3))).toHaveLength(4);
});

test.each([
  [0, 1, "Stack 1 is empty."],
  [2, 1, "Stack 2 is full: it holds 6 pieces."],
  [2, 3, "Stacks 3 and 4 are not side by side."],
  [1, 3, "Stacks 2 and 4 are not side by side."],
  [2, 2, "A piece must leave stack 3 for a different stack."],
  [8, 9, "There is no stack 10."],
])("the move from %i to %i is refused", (from, to, why) => {
  const box = readBox("- RRRYYY B / Y Y Y / R R R");
  expect(say(whyIllegal(box, { from, to })!)).toBe(why);
  expect(() => play(box, { from, to })).toThrow(RangeError);
});

test("every order of columns, rows and layers is an objective", () => {
  expect(new Set(objectives(9).map(({ goal }) => formatBox(goal))).size).toBe(5 + 6 + 6);
  expect(objectives(3)).toHaveLength(5 + 6);
  for (const { goal } of objectives(9)) expect(sortedBox(goal)).toEqual(startingBox());
  expect(formatBox(sortedBox(readBox("BRYY - -")))).toBe("YY R B");
});
