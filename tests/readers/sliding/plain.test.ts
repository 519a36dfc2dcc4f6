import * as fc from "fast-check";
import { expect, it } from "vitest";
import { fromCycles } from "#maths/permutation/permutation.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { plainBoard, plainCycles } from "#readers/sliding/plain.ts";

const side = fc.integer({ min: 2, max: 5 });
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);
const inRows = (items: number[], cols: number) =>
  upTo(Math.ceil(items.length / cols)).map((row) =>
    items.slice(row * cols, (row + 1) * cols).join(" "),
  );

it("reads a plain board just as the full reader does", async () => {
  const boards = fc
    .tuple(side, side)
    .chain(([rows, cols]) =>
      fc.tuple(
        fc.constant(cols),
        fc.shuffledSubarray(upTo(rows * cols), { minLength: rows * cols }),
      ),
    );
  await fc.assert(
    fc.property(boards, ([cols, tiles]) => {
      const text = inRows(tiles, cols).join(" / ");
      expect({ board: plainBoard(text), remarks: [] }).toEqual(readBoard(text));
    }),
    { numRuns: 1000 },
  );
});

it("reads plain cycles just as the full reader does", async () => {
  await fc.assert(
    fc.property(fc.shuffledSubarray(upTo(16), { minLength: 5 }), side, (tiles, length) => {
      const whole = tiles.slice(0, tiles.length - (tiles.length % length));
      const text = `(${inRows(whole, length).join(")(")})`;
      const { permutation, remarks } = readPermutation(text, { cells: 16 });
      expect([fromCycles(plainCycles(text, 16)!), []]).toEqual([permutation, remarks]);
    }),
    { numRuns: 1000 },
  );
});

it("leaves every fault, and every other form, to the full readers", () => {
  for (const text of ["1 2 / 3 3", "1 2 / 3 4", "1 2 / 3 0 # a", "1 2 3 / 4 0", "1 2 3 0"]) {
    expect(plainBoard(text), text).toBeUndefined();
  }
  expect(plainBoard("1 2 / 3 0", { rows: 1, cols: 4 })).toBeUndefined();
  for (const text of ["(1 2)(2 3)", "(1 16)", "(12)", "(1 2)^2", "(1, 2)"]) {
    expect(plainCycles(text, 16), text).toBeUndefined();
  }
});
