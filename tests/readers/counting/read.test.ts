import * as fc from "fast-check";
import { expect, test } from "vitest";
import { heightsIn } from "#readers/counting/heights.ts";
import {
  readCapacities,
  readCell,
  readCellValue,
  readColours,
  readEdits,
  writeEdits,
} from "#readers/counting/read.ts";
import { InputError } from "#readers/text/input-error.ts";

test.each([
  "9,9,9",
  " 9, 9, 9; ",
  "9 9 9",
  "9\t9\t9\r\n",
  "[9, 9, 9]",
  "9+9+09",
  "\ufeff９，９，９",
])("colours %j are three nines", (text) => expect(readColours(text)).toEqual([9, 9, 9]));

test("a comma makes a thousand only in 1,000", () => {
  expect(readColours("1,000")).toEqual([1000]);
  expect(readColours("100,200,300")).toEqual([100, 200, 300]);
  expect(readCapacities("1,000")).toEqual([1000]);
  expect(readCapacities("6, 100")).toEqual([6, 100]);
  expect(readCell("N(1,000, 200)")).toEqual({ pieces: 1000, stacks: 200 });
});

test("a cell takes any whole number as people write it", () => {
  expect(readCellValue("600,734,296,146,484,501")).toBe(600_734_296_146_484_501n);
  expect(readCellValue(" −1 ")).toBe(-1n);
  expect(readCellValue("000")).toBe(0n);
});

test("of two edits to a cell the later stands", () => {
  expect(readEdits("0,0=2; N(0, 0) = 1,234;")).toEqual([{ pieces: 0, stacks: 0, value: 1234n }]);
});

test("edits survive being written and read", async () => {
  const edit = fc.record({ pieces: fc.nat(1000), stacks: fc.nat(200), value: fc.bigInt() });
  await fc.assert(
    fc.property(
      fc.uniqueArray(edit, { selector: (at) => `${at.pieces} ${at.stacks}` }),
      (edits) => {
        expect(readEdits(writeEdits(edits))).toEqual(edits);
      },
    ),
  );
});

test.each([
  [readColours, "9,nine", /colour 2 must be a whole number/],
  [readColours, "9,-1", /colour 2 must be at least 0/],
  [readColours, "600,401", /1,001 pieces, past the limit of 1,000/],
  [readColours, ",", /no numbers/],
  [readCapacities, "1001", /limit of 1,000/],
  [readCapacities, "6,100", /limit of 1,000.*space after each comma/],
  [readCapacities, "1 ".repeat(201), /201 stacks, past the limit of 200/],
  [readCell, "27", /pieces and then its stacks/],
  [readCellValue, "2.5", /whole number/],
  [readCellValue, "9".repeat(301), /301 digits, past the limit of 300/],
  [readEdits, "0,0=2 1,1=3", /semicolons/],
])("%o refuses %j and says why", (reader, text, message) => {
  expect(() => reader(text)).toThrow(InputError);
  expect(() => reader(text)).toThrow(message);
});

test.each([
  "<= 3",
  "≤3",
  "x < 4",
  "0-3",
  "0 – 3",
  "0..3",
  "0 to 3",
  "at most 3",
  "max 3",
  "3 or fewer",
  "$0 \\le x_i \\le 3$",
  "{0, ..., 3}",
  "capacity = 3 # each",
  "3 each",
  "[0, 4)",
])("the capacity %j is 3", (text) => expect(readCapacities(text)).toEqual([3]));

test("heights that are not capacities are refused, and a list stays a list", () => {
  expect(() => readCapacities("1-6")).toThrow(/does not start at 0/);
  expect(() => readCapacities("{0,1,2,3}")).toThrow(/heights that a stack may have/);
  expect(() => readCapacities("3+")).toThrow(/the least that a stack holds/);
  for (const text of ["{0,1}", "[2, 5]", "[1,2,3,4,5,6]"]) {
    expect(readCapacities(text)).toEqual(text.match(/\d/g)!.map(Number));
    expect(heightsIn(text)?.form, `${text} has a rival`).toBe("interval");
  }
  expect(readCapacities("[0, 3]")).toEqual([0, 3]);
  expect(readCapacities("{6, 4, 2}")).toEqual([6, 4, 2]);
});
