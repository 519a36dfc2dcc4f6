import { expect, it } from "vitest";
import { readBoard } from "#readers/sliding/board.ts";
import { readSize } from "#readers/sliding/size.ts";
import { readInteger } from "#readers/text/scalars.ts";

it.each(["1.000", "1 000", "1\u00a0000", "1\u202f000"])("reads %s as a thousand", (typed) => {
  expect(readInteger(typed, "It", 0, 1e6)).toBe(1000);
});

it("does not take 2,5 for a whole number", () => {
  expect(() => readInteger("2,5", "It", 0, 1e6)).toThrow("must be a whole number");
});

it("takes the Cyrillic х for x", () => {
  expect(["2х3", "2 Х 3"].map((typed) => readSize(typed))).toEqual([
    readSize("2x3"),
    readSize("2x3"),
  ]);
  expect(readBoard("1 2 / х 3").board).toEqual(readBoard("1 2 / 0 3").board);
});
