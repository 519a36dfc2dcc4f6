import { expect, it } from "vitest";
import { KINDS } from "#exercises/kinds.ts";
import { LENGTH_LIMIT, paginate, readTopics } from "#exercises/worksheet.ts";

it("reads topics in order, once each, and names one that it does not know", () => {
  expect(readTopics(" Table,cycles;  table\n")).toEqual(["table", "cycles"]);
  expect(readTopics("none")).toEqual([]);
  expect(() => readTopics("cycles sums")).toThrow("“sums”");
});

it("puts every question on one page, in order, and fills the pages evenly", () => {
  for (const kind of KINDS) {
    for (let count = 1; count <= LENGTH_LIMIT; count++) {
      const pages = paginate(kind, count);
      const sizes = pages.map((page) => page.length);
      expect(pages.flat()).toEqual([...Array(count).keys()]);
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
    }
  }
});
