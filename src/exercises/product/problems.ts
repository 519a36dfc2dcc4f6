import {
  cyclesOf,
  fromCycles,
  inverse,
  type Cycle,
  type Permutation,
} from "#maths/permutation/permutation.ts";
import { product, samePermutation } from "#maths/permutation/product.ts";
import { pick, type Random } from "#maths/random.ts";
import { between, drawCycles, drawUntil } from "../draw.ts";
import type { Kind, Maker } from "../kind.ts";

export interface ProductProblem {
  /** Of factors a and b: ab, its inverse, its order or a power of it; a⁻¹ba; or x, if ax = b. */
  readonly task: "multiply" | "invert" | "order" | "power" | "conjugate" | "solve";
  readonly factors: readonly (readonly Cycle[])[];
  readonly exponent?: number;
}

/** The lengths of a permutation's cycles. */
type Shape = readonly number[];

function single(
  task: ProductProblem["task"],
  points: number,
  shapes: readonly Shape[],
): Maker<ProductProblem> {
  return (random) => ({ task, factors: [drawCycles(points, pick(shapes, random), random)] });
}

/** Working in the wrong direction, or writing the answer backwards, must show. */
function isTelling({ task, factors }: ProductProblem): boolean {
  const [a, b] = factors.map(fromCycles) as [Permutation, Permutation];
  const written =
    task === "conjugate" ? [inverse(a), b, a] : [task === "solve" ? inverse(a) : a, b];
  const [forwards, backwards] = [product(written), product(written.toReversed())];
  return (
    cyclesOf(forwards).some((cycle) => cycle.length > 2) &&
    !samePermutation(forwards, backwards) &&
    !samePermutation(forwards, inverse(backwards))
  );
}

function pair(
  task: ProductProblem["task"],
  points: number,
  shapes: readonly Shape[],
): Maker<ProductProblem> {
  return (random) => {
    const draw = (): Cycle[] => drawCycles(points, pick(shapes, random), random);
    return drawUntil(() => ({ task, factors: [draw(), draw()] }), isTelling);
  };
}

function highPower(random: Random): ProductProblem {
  const cycles = drawCycles(
    9,
    pick(
      [
        [5, 3],
        [5, 2, 2],
        [5, 4],
        [7, 2],
      ],
      random,
    ),
    random,
  );
  const exponent = drawUntil(
    () => between(20, 200, random),
    (times) => times % cycles[0]!.length > 1,
  );
  return { task: "power", factors: [cycles], exponent };
}

const SHORT: readonly Shape[] = [[2], [3], [3], [4]];
const LONGER: readonly Shape[] = [[3, 2], [3, 3], [4, 2], [5]];

export const makers: Kind<ProductProblem>["makers"] = {
  1: [
    pair("multiply", 5, SHORT),
    pair("multiply", 5, SHORT),
    single("invert", 6, [[4], [5]]),
    single("order", 7, [
      [2, 3],
      [2, 4],
      [3, 3],
      [3, 4],
      [2, 5],
    ]),
  ],
  2: [
    pair("multiply", 7, LONGER),
    pair("multiply", 7, LONGER),
    single("invert", 9, [
      [4, 3],
      [5, 3],
      [4, 3, 2],
    ]),
    single("order", 12, [
      [4, 6],
      [2, 3, 4],
      [2, 4, 5],
      [3, 6, 2],
      [3, 3, 4],
      [8, 4],
      [3, 9],
    ]),
  ],
  3: [
    pair("invert", 7, LONGER),
    pair("order", 8, LONGER),
    pair("conjugate", 7, LONGER),
    pair("solve", 6, LONGER),
    highPower,
  ],
};
