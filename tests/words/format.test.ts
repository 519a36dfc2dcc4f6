import { assert, bigInt, property } from "fast-check";
import { expect, test } from "vitest";
import { formatNumber, forPlural, listInWords } from "#words/format.ts";
import { quote } from "#words/quote.ts";

test("thousands are grouped as in English, however large the number", async () => {
  await assert(
    property(bigInt(), (value) => {
      expect(formatNumber(value)).toBe(value.toLocaleString("en-GB").replace("-", "−"));
    }),
  );
});

test("lists read as English", () => {
  expect([[], [1], [1, 2], [1, 2, 3]].map((items) => listInWords(items))).toEqual([
    "",
    "1",
    "1 and 2",
    "1, 2 and 3",
  ]);
});

test("long text is cut short in a quotation", () => {
  expect(quote("x".repeat(500))).toBe(`“${"x".repeat(29)}…”`);
});

test("a huge count takes the plural of its last digits", () => {
  const formsIn = (locale: string) =>
    [0n, 1n, 3n, 11n].map((end) =>
      new Intl.PluralRules(locale).select(forPlural(10n ** 400n + end)),
    );
  expect(formsIn("uk")).toEqual(["many", "one", "few", "many"]);
  expect(formsIn("en")).toEqual(Array(4).fill("other"));
  expect(forPlural(1n)).toBe(1);
});
