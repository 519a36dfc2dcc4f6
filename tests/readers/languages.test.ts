import { expect, it } from "vitest";
import { readBox } from "#readers/jushbox/read.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { readSize } from "#readers/sliding/size.ts";
import { readInteger } from "#readers/text/scalars.ts";

it.each(["1.000", "1 000", "1\u00a0000", "1\u202f000", "1000,0"])(
  "reads %s as a thousand",
  (typed) => {
    expect(readInteger(typed, "It", 0, 1e6)).toBe(1000);
  },
);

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

it("takes the Cyrillic В, е and о for the letters that they look like", () => {
  expect(readBox("YYY RRR Ввв")).toEqual(readBox("YYY RRR BBB"));
  const read = (typed: string) => readPermutation(typed).permutation;
  expect(read("(1 2 3) о (1 2)")).toEqual(read("(1 2 3) ∘ (1 2)"));
  expect(read("е")).toEqual(read("e"));
});

it.each(["2 por 3", "2 на 3"])("reads the size %s", (typed) => {
  expect(readSize(typed)).toEqual({ rows: 2, cols: 3 });
});

it.each([
  "Por columnas",
  "Meta: espiral",
  "Intercambia dos fichas",
  "По стовпцях",
  "Мета: спіраль",
])("does not take %s for a board’s title", (words) =>
  expect(() => readBoard(`${words}\n1 2 3\n4 5 6\n7 8 0`)).toThrow(/could change/),
);

it.each(["Al revés", "Elevar a la cuarta", "Знайдіть зворотну перестановку", "Тричі", "Спряжена"])(
  "does not take %s for a permutation’s title",
  (words) =>
    expect(() => readPermutation(`${words}\n(1 2 3)`)).toThrow(
      expect.objectContaining({ code: "instruction" }),
    ),
);

it.each(["hueco", "пустушка"])("reads %s as the blank", (word) => {
  expect(readBoard(`1 2 3 / 4 ${word} 6 / 7 8 5`).board.tiles).toEqual([1, 2, 3, 4, 0, 6, 7, 8, 5]);
});

it("reads a board in angle quotes", () => {
  expect(readBoard("«1 2 / 0 3»").board).toEqual(readBoard("1 2 / 0 3").board);
});
