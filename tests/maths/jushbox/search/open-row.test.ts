import { expect, test } from "vitest";
import { type Box, COLOURS, countOf, legalMoves, play, topOf } from "#maths/jushbox/box.ts";
import { type Crossings, crossings, wasteOf } from "#maths/jushbox/crossings.ts";
import { readBox } from "#readers/jushbox/read.ts";
import { OpenRow } from "#maths/jushbox/search/open-row.ts";
import { OuterRows } from "#maths/jushbox/search/outer-rows.ts";
import { NONE, pack, packRow } from "#maths/jushbox/search/packed.ts";
import { sum } from "#maths/lists.ts";
import { finish } from "#maths/search/job.ts";
import { layersFrom } from "../../../support/jushbox.ts";

/** Dijkstra on the readable model. It drops only rows with too many pieces to bring in or out. */
function plainWaste(from: Box, flows: Crossings, budget: number, backwards: boolean) {
  const least = new Map<string, number>();
  const waiting: Box[][] = [[from]];
  for (let waste = 0; waste <= budget; waste++) {
    const offer = (row: Box, more: number) => (waiting[waste + more] ??= []).push(row);
    for (const row of waiting[waste] ?? []) {
      const owed = sum(COLOURS.map((c) => Math.abs(countOf(c, row) - countOf(c, from))));
      if (waste + owed > budget || least.has(row.join())) continue;
      least.set(row.join(), waste);
      for (const move of legalMoves(row)) {
        const made = backwards ? { from: move.to, to: move.from } : move;
        offer(play(row, move), wasteOf(made, topOf(row[move.from]!)!, flows));
      }
      row.forEach((stack, at) => {
        if (stack) offer(row.with(at, stack.slice(0, -1)), 1);
        if (stack.length < 6) for (const colour of COLOURS) offer(row.with(at, stack + colour), 1);
      });
    }
  }
  return least;
}

test.each([
  ["YYY RRR BBB", "RRR YYY BBB", 6],
  ["YYY RRR BBB", "BBB RRR YYY", 4],
  ["YY RR BB", "RR BB YY", 6],
  ["YR YR -", "YY RR -", 6],
  ["YRB - -", "BRY - -", 7],
])("from %s to %s it holds every row on a way that wastes up to %i", (from, to, budget) => {
  const [start, goal] = [readBox(from), readBox(to)];
  const flows = crossings(start, goal);
  const open = new OpenRow(start, goal, flows);
  finish(open.reach(budget));
  const spent = plainWaste(start, flows, budget, false);
  const left = plainWaste(goal, flows, budget, true);
  expect(open.leastWaste).toBe(left.get(start.join()));
  const wrong = [...left].filter(([row, waste]) => {
    const stored = open.wasteLeft.get(packRow(row.split(",")), 0, 0);
    return stored === NONE ? waste + (spent.get(row) ?? Infinity) <= budget : stored !== waste;
  });
  expect(wrong).toEqual([]);
});

test.each(["YR - - / - - - / RY - -", "Y R - / - B - / - R -", "- - - / YRB - - / - - Y"])(
  "no position is nearer to %s than the outer rows say",
  (text) => {
    const goal = readBox(text);
    const layers = layersFrom(goal);
    // The borders' directions come from one task, and the bound must hold all over its box.
    const start = layers.at(-1)![0]!;
    const flows = crossings(start, goal);
    const rows = new OuterRows({ start, goal }, 1e9);
    finish(rows.measure());
    finish(rows.cover(rows.bound + 4));
    expect(rows.bound).toBeLessThan(layers.length);

    const slack = layers.flatMap((layer, distance) =>
      layer.flatMap((box) => {
        const [back, , front] = pack(box);
        const wastes = [rows.back.wasteLeft.get(back, 0, 0), rows.front.wasteLeft.get(front, 0, 0)];
        const owed = crossings(box, goal);
        const forced = COLOURS.flatMap((colour) =>
          flows[colour].map((flow, line) => Math.sign(flow) * owed[colour][line]!),
        );
        return wastes.includes(NONE) ? [] : [distance - sum(forced) - sum(wastes)];
      }),
    );
    expect(slack.length).toBeGreaterThan(1000);
    expect(Math.min(...slack)).toBe(0);
  },
);
