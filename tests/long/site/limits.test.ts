import { expect, it } from "vitest";
import { range } from "#maths/lists.ts";
import { describeInBrowser, openWidget, setAttributes, settled } from "../../support/browser.ts";

const HEAP_CAP = 300e6;

/** A solved board but for one slide, so that a solver has its proof at once. */
function board(rows: number, cols: number) {
  const tiles = [...range(rows * cols - 2).map((index) => index + 1), 0, rows * cols - 1];
  const row = (index: number) => tiles.slice(index * cols, (index + 1) * cols).join(" ");
  return range(rows).map(row).join(" / ");
}
const cycle = (points: number) =>
  `(${range(points)
    .map((index) => index + 1)
    .join(" ")})`;
const table = { pieces: "1000", stacks: "200", capacity: "1000" };
const padded = (text: string, length: number) => text.padEnd(length);
const repeated = (text: string, length: number) => text.repeat(length).slice(0, length);

// Each row: a widget, attributes at the limit with the result due, then one step past it.
const LIMITS: [string, string, object, object, object, string][] = [
  ["parity", "side", { board: board(20, 20) }, { solvable: true }, { board: board(21, 20) }, "20"],
  ["puzzle", "side", { size: "20x20" }, { rows: 20, cols: 20 }, { size: "20x21" }, "20"],
  ["solver", "side", { board: board(20, 20) }, { moves: "r" }, { board: board(20, 21) }, "20"],
  [
    "parity",
    "text",
    { cycles: padded("(1 2)", 100_000) },
    { switches: 1 },
    { cycles: padded("(1 2)", 100_001) },
    "100,000",
  ],
  [
    "puzzle",
    "text",
    { size: "4x4", moves: repeated("ud", 100_000) },
    { moveCount: 100_000, solved: true },
    { moves: repeated("ud", 100_001) },
    "100,000",
  ],
  [
    "bognar",
    "text",
    { moves: repeated("/", 100_000) },
    { solved: true },
    { moves: repeated("/", 100_001) },
    "100,000",
  ],
  [
    "jushbox",
    "text",
    { moves: repeated("12 21 ", 99_996) },
    { moveCount: 33_332 },
    { moves: repeated("12 21 ", 100_002) },
    "100,000",
  ],
  [
    "permutation",
    "text",
    { value: repeated("(1 2)", 100_000) },
    { cycles: [] },
    { value: repeated("(1 2)", 100_005) },
    "100,000",
  ],
  [
    "permutation",
    "points",
    { value: cycle(10_000) },
    { order: "10000", parity: "odd" },
    { value: cycle(10_001) },
    "10,000",
  ],
  ["stacks", "pieces", table, { colourings: "1" }, { pieces: "1001" }, "1,000"],
  [
    "stacks",
    "stacks",
    { ...table, pieces: "1" },
    { arrangements: "200" },
    { stacks: "201" },
    "200",
  ],
  [
    "stacks",
    "capacity",
    { ...table, stacks: "2" },
    { arrangements: "1001" },
    { capacity: "1001" },
    "1,000",
  ],
  [
    "depths",
    "cells",
    { puzzle: "sliding", size: "2x5" },
    { total: 1_814_400 },
    { size: "3x4" },
    "10",
  ],
  ["exercise", "questions", { count: "50" }, { count: 50 }, { count: "51" }, "50"],
];

describeInBrowser("limits", () => {
  it.each(LIMITS)(
    "%s works at its limit of %s, and refuses more",
    async (name, _, edge, due, past, limit) => {
      const { page, widget } = await openWidget(name);
      await setAttributes(widget, edge as any);
      expect(await settled(widget)).toMatchObject({ status: "ready", ...due });

      const devtools = await page.context().newCDPSession(page);
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
      expect(usedSize + backingStorageSize).toBeLessThan(HEAP_CAP);

      // Read in the same task as the change: a refusal waits for no work.
      const refusal = await widget.evaluate((element: any, changes: any) => {
        for (const name in changes) element.setAttribute(name, changes[name]);
        return element.result;
      }, past);
      expect(refusal).toEqual({ status: "error", message: expect.stringContaining(limit) });
    },
  );
});
