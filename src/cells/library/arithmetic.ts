import { spend } from "../meter.ts";
import { absolute, asExact, floor, multiply, negate, whole } from "../values/numbers.ts";
import { asCount, asWhole, wordsIn, type Value, type Whole } from "../values/value.ts";
import type { Library } from "./built-in.ts";

const asNatural = (value: Value): number => asCount(value, 0, Number.MAX_SAFE_INTEGER);

/** Unlike the chapters' `binomial`, it stays in doubles while it can, and stops at the limits. */
function choose(n: number, wanted: Whole): Whole {
  if (wanted < 0 || wanted > n) return 0;
  const k = Math.min(Number(wanted), n - Number(wanted));
  let [ways, chosen] = [1, 1];
  for (; chosen <= k && ways * (n - chosen + 1) <= Number.MAX_SAFE_INTEGER; chosen++) {
    ways = (ways * (n - chosen + 1)) / chosen;
  }
  spend(chosen);
  if (chosen > k) return ways;
  let big = BigInt(ways);
  for (; chosen <= k; chosen++) {
    big = (big * BigInt(n - chosen + 1)) / BigInt(chosen);
    const words = wordsIn(big);
    spend(12 + words);
    if (words > 512) whole(big);
  }
  return whole(big);
}

function arrange(n: number, k: Whole): Whole {
  if (k < 0 || k > n) return 0;
  let ways: Whole = 1;
  for (let taken = 0; taken < k; taken++) ways = multiply(ways, n - taken) as Whole;
  return ways;
}

/** What a pupil's answer may call: notation, and nothing that would do a question for them. */
export const ARITHMETIC: Library = {
  C: { inputs: 2, run: (n, k) => choose(asNatural(n), asWhole(k)) },
  P: { inputs: 2, run: (n, k) => arrange(asNatural(n), asWhole(k)) },
  floor: { inputs: 1, run: (a) => floor(asExact(a)) },
  ceil: { inputs: 1, run: (a) => negate(floor(negate(asExact(a)))) },
  abs: { inputs: 1, run: (a) => absolute(asExact(a)) },
};
