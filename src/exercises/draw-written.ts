// Stored links depend on every draw made here. Add to this file; never change what is in it.
import { range } from "#maths/lists.ts";
import { COMPOSE_ORDERS, cyclesOf, fromCycles, inverse } from "#maths/permutation/permutation.ts";
import { samePermutation } from "#maths/permutation/product.ts";
import { pick, type Random } from "#maths/random.ts";
import { drawCycles, drawUntil } from "./draw.ts";
import { arrayOf, valueOf, type Written } from "./written.ts";

/** The lengths of some cycles. */
export type Shapes = readonly (readonly number[])[];

export function drawSeparate(points: number, shapes: Shapes, random: Random): Written {
  return { form: "cycles", cycles: drawCycles(points, pick(shapes, random), random) };
}

export function drawArray(points: number, shapes: Shapes, random: Random): Written {
  return arrayOf(fromCycles(drawCycles(points, pick(shapes, random), random)), range(points, 1));
}

/** Overlapping cycles, for which working in the wrong direction, or backwards, must show. */
export function drawProduct(points: number, shapes: Shapes, random: Random): Written {
  const lengths = pick(shapes, random);
  return drawUntil(
    (): Written => ({
      form: "cycles",
      cycles: lengths.flatMap((length) => drawCycles(points, [length], random)),
    }),
    (written) => {
      const [one, other] = COMPOSE_ORDERS.map((compose) => valueOf(written, compose));
      return (
        [one!, other!].every((value) => cyclesOf(value).some((cycle) => cycle.length > 2)) &&
        !samePermutation(one!, other!) &&
        !samePermutation(one!, inverse(other!))
      );
    },
  );
}
