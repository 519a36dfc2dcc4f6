import { assert, property, string, constantFrom } from "fast-check";
import { expect, test } from "vitest";
import { formatBox, formatMoves } from "#maths/jushbox/box.ts";
import { startingBox } from "#maths/jushbox/objectives.ts";
import { readBox, readGoal, readMoves } from "#readers/jushbox/read.ts";
import { InputError } from "#readers/text/input-error.ts";

test.each([
  "YR - B / Y RR - / - B BY",
  "yr - b/y rr -/- b by;",
  "\ufeff YR\u00a0– B\r\n\r\nY RR _\r\n. B ＢＹ\r\n",
  "YR - B Y RR - - B BY",
  "Start:\nYR - B # back row\nY RR -\n- B BY // front",
  "YR, -, B; Y, RR, -; -, B, BY",
  "YR\t\tB\nY\tRR\t\n\tB\tBY\n",
  "YR,,B\nY,RR,\n,B,BY",
  '[["YR", "", "B"], ["Y", "RR", ""], ["", "B", "BY"]]',
  "['YR','','B','Y','RR','','','B','BY']",
  "YR\n-\nB\nY\nRR\n-\n-\nB\nBY",
])("reads the position %j", (text) => {
  expect(formatBox(readBox(text))).toBe("YR - B / Y RR - / - B BY");
});

test.each([
  ["YYY RGR BBB", /Stack 2, “RGR”, has “G”/],
  ["YYYYYYY R B", /Stack 1 has 7 pieces/],
  ["Y R B / Y R / Y R B B", /Row 2 has 2 stacks/],
  ["Y R B / Y R B", /6 stacks/],
  ["/", /0 stacks/],
  ["Y".repeat(100_001), /limit/],
])("refuses a bad position (%#)", (text, message) => {
  expect(() => readBox(text)).toThrow(message);
});

test("a goal must have the start's stacks and pieces", () => {
  expect(() => readGoal("YYY RRR BBB", startingBox())).toThrow("9 stacks but the goal has 3");
  expect(() => readGoal("YYY RRB BBB", startingBox(3))).toThrow(
    "The start has 3 red and 3 blue, but the goal has 2 red and 4 blue.",
  );
});

test.each([
  "12 25 54",
  "12,25,54;",
  "122554",
  "1-2 2-5 5-4",
  "1 → 2, 2->5, 5 TO 4",
  "1 2\r\n2 5\r\n5 4",
  "１２ 25\t54",
  "(1,2) (2,5) (5,4)",
  "12-25-54",
  "Solution: 12 25 54 # three moves",
  "1. 1 2\n2. 2 5\n3. 5 4",
  "move 1 to 2, from 2 to 5, then 5 => 4",
])("reads the moves %j", (text) =>
  expect(formatMoves(readMoves(text, startingBox()))).toBe("12 25 54"),
);

test.each([
  ["12 125", "“125” is not a move"],
  ["1>2>5>4", "is not a move"],
  ["12 up", "“up” is not a move"],
  ["12 13", "Move 2, “13”, cannot be made. Stacks 1 and 3 are not side by side."],
  ["12 12 12 32", "Move 4, “32”, cannot be made. Stack 2 is full"],
  ["01", "There is no stack 0."],
])("refuses the moves %j", (text, message) => {
  expect(() => readMoves(text, startingBox())).toThrow(message);
});

test("any text is read or gets a message", async () => {
  const unit = constantFrom(..."YRByx-_ \t\n/,;[]\"'>0123459");
  await assert(
    property(string({ unit, maxLength: 14 }), (text) => {
      for (const read of [readBox, (typed: string) => readMoves(typed, startingBox())]) {
        try {
          read(text);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }
    }),
    { numRuns: 2000 },
  );
});
