import { expect, test } from "vitest";
import { lowerBound } from "#maths/jushbox/bound.ts";
import { allMoves, type Box, obstacleTo, play } from "#maths/jushbox/box.ts";
import { inColumns, inLayers, inRows, startingBox } from "#maths/jushbox/objectives.ts";
import { rowDepths, searchRow } from "#maths/jushbox/row-depths.ts";
import { pack } from "#maths/jushbox/search/packed.ts";
import { Walker } from "#maths/jushbox/search/walker.ts";
import { transport, tripLength } from "#maths/jushbox/transport.ts";
import { range, sum } from "#maths/lists.ts";
import { randomBelow, seededRandom } from "#maths/random.ts";
import { finish } from "#maths/search/job.ts";
import { deal, layersFrom } from "../../support/jushbox.ts";

const layers = layersFrom(startingBox(3));

test("one row has 62,160 positions, the farthest 28 moves away", () => {
  const counts = finish(rowDepths());
  expect(counts).toEqual(layers.map((layer) => layer.length));
  expect([sum(counts), counts.length - 1]).toEqual([62_160, 28]);
});

test("the row search confirms the article's 12, 24, 22 and 20", () => {
  const goals = [inColumns("RYB", 3), inColumns("RBY", 3), inColumns("BRY", 3), inLayers("YRB", 3)];
  expect(finish(searchRow(goals)).depths).toEqual([12, 24, 22, 20]);
});

test("the bound never exceeds the distance of any row position, and has its parity", () => {
  const wrong = layers.flatMap((layer, distance) =>
    layer.filter((box) => {
      const bound = lowerBound(box, startingBox(3));
      return bound > distance || (distance - bound) % 2 !== 0;
    }),
  );
  expect(wrong).toEqual([]);
});

test("the bound of tasks that can be counted by hand", () => {
  const bounds = [inColumns("RYB"), inColumns("BRY"), inRows("YRB")].map((goal) =>
    lowerBound(startingBox(), goal),
  );
  expect(bounds).toEqual([18, 36, 48]);
});

test("transport finds the cheapest of all matchings", () => {
  const random = seededRandom("transport");
  const cheapest = ([first, ...rest]: number[], places: number[]): number =>
    first === undefined
      ? 0
      : Math.min(
          ...places.map(
            (to, at) => tripLength(first, to) + cheapest(rest, places.toSpliced(at, 1)),
          ),
        );
  const tally = (stacks: number[]) =>
    Int32Array.from(range(9), (at) => stacks.filter((stack) => stack === at).length);
  for (const trial of range(300)) {
    const some = () => range(trial % 7).map(() => randomBelow(9, random));
    const [pieces, places] = [some(), some()];
    expect(transport(tally(pieces), tally(places), new Int32Array(81))).toBe(
      cheapest(pieces, places),
    );
  }
});

test("the packed walker agrees with the model, and each move changes the bound by 1", () => {
  const random = seededRandom("walker");
  for (const trial of range(60)) {
    const stackCount = trial % 4 === 0 ? 3 : 9;
    const pieces = "YRBY".repeat(14).slice(0, randomBelow(6 * stackCount, random));
    const [box, goal]: [Box, Box] = [
      deal(pieces, stackCount, random),
      deal(pieces, stackCount, random),
    ];
    const walker = new Walker(goal);
    walker.standOn(...pack(box));
    allMoves(stackCount).forEach((move, index) => {
      const legal = obstacleTo(box, move) === undefined;
      expect(walker.tryMove(index)).toBe(legal);
      if (!legal) return;
      expect([...walker.words]).toEqual(pack(play(box, move)));
      expect(walker.bound()).toBe(lowerBound(play(box, move), goal));
      expect(Math.abs(walker.bound() - lowerBound(box, goal))).toBe(1);
    });
  }
});
