// The products that the notebook itself writes. They are read here, so that a page need not fetch
// the full reader until somebody types another. Anything else, and any fault, is left to that.
import { range } from "#maths/lists.ts";
import { fromCycles, type ComposeOrder } from "#maths/permutation/permutation.ts";
import { multiply, type Term } from "./factors.ts";
import type { PermutationReading } from "./read.ts";

const PRODUCT = /^(\([1-9]\d?( [1-9]\d?)+\)( \* (?=\())?){1,20}$/;

/** `(1 2 3)(4 5) * (3 4)` */
export function plainProduct(
  text: string,
  compose: ComposeOrder = "left-to-right",
): PermutationReading | undefined {
  if (!PRODUCT.test(text)) return undefined;
  const factors = [...text.matchAll(/(\* )?(\((.*?)\))/g)].map(([, star, own, points]): Term => {
    const cycle = points!.split(" ").map(Number);
    return { text: own!, permutation: fromCycles([cycle]), cycle, sign: star ? "*" : "" };
  });
  const cycles = factors.map(({ cycle }) => cycle!);
  if (cycles.some((cycle) => new Set(cycle).size < cycle.length)) return undefined;
  const acting = compose === "left-to-right" ? factors : factors.toReversed();
  const points = range(Math.max(...cycles.flat()), 1);
  return { permutation: multiply(acting), factors, acting, points, remarks: [] };
}
