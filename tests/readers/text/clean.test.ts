import * as fc from "fast-check";
import { expect, test } from "vitest";
import { cleanText, isBare } from "#readers/text/clean.ts";
import { withoutComments } from "#readers/text/left-out.ts";
import { withoutMarkup } from "#readers/text/markup.ts";

test.each([
  ["line ends", "1\r\n2\r3\u20284", "1\n2\n3\n4"],
  ["invisible marks", "\ufeff1\u200b2", "12"],
  ["unusual spaces", "1\u00a02\u30003", "1 2 3"],
  ["dashes", "\u22121 \u2013", "-1 -"],
  ["full-width forms", "（１，２）", "(1,2)"],
  ["but not tabs or powers", "2³\t4", "2³\t4"],
])("cleans %s", (_, typed, clean) => {
  expect(cleanText(typed)).toBe(clean);
});

test("text is accepted up to the limit and refused past it", () => {
  expect(cleanText("1".repeat(100_000))).toHaveLength(100_000);
  expect(() => cleanText("1".repeat(100_001))).toThrow("The limit is 100,000");
});

test("a bare text has no markup or comment to skip", async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(..."019 \t\n,/()") }), (bare) => {
      // With a letter on the next line, it goes through every pattern.
      const text = `${bare}\nx`;
      expect([isBare(bare), isBare(text)]).toEqual([true, false]);
      expect(withoutComments(withoutMarkup(text), [])).toBe(text);
    }),
  );
});
