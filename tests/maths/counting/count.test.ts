import { expect, test } from "vitest";
import { countPositions } from "#maths/counting/count.ts";
import { cellAtStep, stepOf } from "#maths/counting/fill-order.ts";
import { equalCapacities, summands } from "#maths/counting/stack-table.ts";
import { range } from "#maths/lists.ts";
import { finish } from "#maths/search/job.ts";

const JUSHBOX = { pieces: 27, capacities: equalCapacities(9, 6), colours: [9, 9, 9], edits: [] };

test("the Jushbox has the published number of positions", () => {
  expect(finish(countPositions(JUSHBOX)).positions).toBe(600_734_296_146_484_500n);
});

test("edits outside the table are left out", () => {
  const inside = { pieces: 27, stacks: 8, value: 0n };
  const edits = [
    inside,
    { pieces: 28, stacks: 0, value: 5n },
    { pieces: 0, stacks: 10, value: 5n },
  ];
  const count = finish(countPositions({ ...JUSHBOX, edits }));
  expect(count.edits).toEqual([inside]);
  expect(count.arrangements).toBe(2_636_263n - 349_840n);
});

test("an earlier table is reused only for the same box", () => {
  const earlier = finish(countPositions(JUSHBOX));
  expect(finish(countPositions({ ...JUSHBOX, colours: [27] }, earlier)).plain).toBe(earlier.plain);
  const flatter = { ...JUSHBOX, capacities: equalCapacities(9, 3) };
  expect(finish(countPositions(flatter, earlier)).arrangements).toBe(1n);
});

test("filling step by step reaches every cell once, after its summands", () => {
  const corner = { pieces: 27, stacks: 9 };
  expect(stepOf(corner, corner)).toBe(28 * 9);
  for (const step of range(28 * 9, 1)) {
    const cell = cellAtStep(step, corner);
    expect(stepOf(cell, corner)).toBe(step);
    for (const summand of summands(cell, JUSHBOX.capacities)) {
      expect(stepOf(summand, corner)).toBeLessThan(step);
    }
  }
});

test("a table lent by an earlier count is the one that would have been built", () => {
  let earlier;
  for (const [pieces, capacity] of [
    [9, 3],
    [4, 3],
    [7, 3],
    [7, 3],
    [12, 3],
    [5, 2],
  ] as const) {
    const problem = { pieces, capacities: [capacity, 4, 2], colours: [pieces], edits: [] };
    earlier = finish(countPositions(problem, earlier));
    expect(earlier.table).toEqual(finish(countPositions(problem)).table);
  }
});
