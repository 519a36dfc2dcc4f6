import * as fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "#maths/lists.ts";
import { layStrings } from "#puzzles/diagrams/strings.ts";

const HEIGHT = 3;

it("marks exactly the places where the drawn strings cross", async () => {
  await fc.assert(
    fc.property(fc.shuffledSubarray(range(8), { minLength: 8 }), (ends) => {
      const { bows, crossings } = layStrings(ends, HEIGHT);
      const at = (place: number, y: number) =>
        place + (ends[place]! - place) * y + bows[place]! * y * (1 - y);
      let seen = 0;
      for (const b of range(8)) {
        for (const a of range(b)) {
          const sides = range(101).map((step) => at(a, step / 100) < at(b, step / 100));
          seen += sides.filter((side, step) => step > 0 && side !== sides[step - 1]).length;
        }
      }
      expect(crossings).toHaveLength(seen);
      for (const { pair, x, y } of crossings) {
        for (const place of pair) expect(at(place, y)).toBeCloseTo(x);
      }
    }),
  );
});

it.each([3, 4, 5])(
  "parts the crossings of %i reversed points, which would all coincide",
  (count) => {
    const { crossings } = layStrings(range(count).reverse(), HEIGHT);
    const gaps = crossings.flatMap((a, index) =>
      crossings.slice(0, index).map((b) => Math.hypot(a.x - b.x, (a.y - b.y) * HEIGHT)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(0.1);
  },
);

it("leaves strings straight when their crossings are already apart", () => {
  expect(layStrings([1, 0, 3, 2], HEIGHT).bows).toEqual([0, 0, 0, 0]);
});
