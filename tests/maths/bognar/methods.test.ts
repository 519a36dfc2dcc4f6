import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FINGER_METHOD } from "#maths/bognar/finger-method.ts";
import {
  effectOf,
  FILLING_RULES,
  GRAVITY_METHOD,
  SEQUENCES,
} from "#maths/bognar/gravity-method.ts";
import { layoutKey, layoutsAt, orderOf, positionsOf } from "#maths/bognar/layouts.ts";
import { methodLengths } from "#maths/bognar/method-lengths.ts";
import { play } from "#maths/bognar/moves.ts";
import { isSolved, SOLVED, type Position } from "#maths/bognar/position.ts";
import { readMoves } from "#readers/bognar/moves.ts";
import { emptyPlaces, followMethod } from "#maths/bognar/step.ts";
import { sum } from "#maths/lists.ts";
import { writeCycles } from "#maths/permutation/permutation.ts";
import { finish } from "#maths/search/job.ts";
import { heldPosition, LAYOUTS } from "./support.ts";

describe("the gravity method", () => {
  test("solves all 258,048 positions, in the lengths that are plotted", () => {
    // The method looks only at the position, so what follows a position is worked out once.
    // A loop would overflow the stack.
    const known = new Map<number, number>();
    function lengthFrom(position: Position): number {
      if (isSolved(position)) return 0;
      const key =
        (layoutKey(position) * 24 + orderOf(position, "corners")) * 24 + orderOf(position, "edges");
      if (!known.has(key)) {
        const { moves } = GRAVITY_METHOD.next(position)!;
        known.set(key, moves.length + lengthFrom(play(position, moves, "gravity")));
      }
      return known.get(key)!;
    }

    const plotted = finish(methodLengths());
    const counts = plotted.map(() => 0);
    for (const layout of LAYOUTS)
      for (const start of positionsOf(layout)) counts[lengthFrom(start)]!++;
    expect(sum(counts)).toBe(258_048);
    expect(counts).toEqual(plotted);
  }, 120_000);

  test("the article's own rules fill 32 layouts in one pass, and never more than 56", () => {
    const pass = (start: Position) =>
      FILLING_RULES.filter(({ added }) => !added).reduce(
        (position, { place, moves }) =>
          emptyPlaces(position).includes(place) ? play(position, moves, "gravity") : position,
        start,
      );
    const filled = (layouts: Position[]) => layouts.filter((l) => emptyPlaces(l).length === 0);
    const once = layoutsAt(0).map(pass);
    expect(filled(once)).toHaveLength(32);
    expect(filled(once.map(pass).map(pass).map(pass).map(pass))).toHaveLength(56);
  });

  test("the added rules are used in just the other 8", () => {
    const needy = layoutsAt(0).filter((layout) =>
      followMethod(GRAVITY_METHOD, layout).some(({ added }) => added),
    );
    expect(needy).toHaveLength(8);
  });

  test("each sequence keeps the layout and leaves earlier steps' pieces alone", () => {
    const placed: number[] = [];
    for (const { moves, places } of SEQUENCES) {
      expect(layoutKey(play(SOLVED, moves, "gravity"))).toBe(layoutKey(SOLVED));
      const moved = effectOf(moves).flat();
      expect(moved).toEqual(expect.arrayContaining([...places]));
      expect(moved.filter((place) => placed.includes(place))).toEqual([]);
      placed.push(...places);
    }
  });

  test("the last sequence is a single switch", () => {
    expect(writeCycles(effectOf(SEQUENCES[5].moves))).toBe("(6 8)");
  });
});

test("the finger method goes through its stages in order, legally, to the end", async () => {
  await fc.assert(
    fc.property(heldPosition, (position) => {
      const steps = followMethod(FINGER_METHOD, position);
      const numbers = steps.map(({ number }) => number);
      const moves = steps.map(({ moves }) => moves).join("");
      expect(numbers).toEqual([...new Set(numbers)].sort());
      expect(isSolved(play(position, readMoves(moves, position, "fingers"), "fingers"))).toBe(true);
    }),
    { numRuns: 200 },
  );
});
