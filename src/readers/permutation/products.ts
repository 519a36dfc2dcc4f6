import { quote } from "#words/format.ts";
import { refuse } from "../text/input-error.ts";
import {
  cyclesOf,
  writeCycles,
  type ComposeOrder,
  type Permutation,
} from "#maths/permutation/permutation.ts";
import { product, samePermutation } from "#maths/permutation/product.ts";
import type { Factor } from "./lists.ts";

/** A factor and the sign before it, which is "" when it only stands beside the last. */
export interface Term extends Factor {
  readonly sign: "" | "*" | "∘";
}

export function multiply(factors: readonly Factor[]): Permutation {
  return product(factors.map((factor) => factor.permutation));
}

/** Refuses a text by naming two readings and what each comes to. */
export function refuseBoth(
  what: string,
  readings: Record<string, Permutation>,
  fix: string,
): never {
  const both = Object.entries(readings).map(
    ([name, permutation]) => `${name}, giving ${quote(writeCycles(cyclesOf(permutation)))}`,
  );
  return refuse(`${what} could be ${both.join(", or ")}. ${fix}`);
}

/** Splits at the loosest sign first, and turns round each level that acts from the right. */
function ordered(terms: readonly Term[], signs: readonly string[], compose: ComposeOrder): Term[] {
  const [loosest, ...tighter] = signs;
  if (loosest === undefined || terms.length < 2) return [...terms];
  const parts: Term[][] = [];
  terms.forEach((term, index) => {
    if (index === 0 || term.sign === loosest) parts.push([]);
    parts.at(-1)!.push(term);
  });
  if (loosest === "∘" || compose === "right-to-left") parts.reverse();
  return parts.flatMap((part) => ordered(part, tighter, compose));
}

/** The terms in the order they act. Neither of `∘` and `*` binds tighter than the other. */
export function inActingOrder(terms: readonly Term[], compose: ComposeOrder): Term[] {
  const acting = ordered(terms, ["∘", "*", ""], compose);
  if (["∘", "*"].every((sign) => terms.some((term) => term.sign === sign))) {
    const starFirst = multiply(acting);
    const ringFirst = multiply(ordered(terms, ["*", "∘", ""], compose));
    if (!samePermutation(starFirst, ringFirst)) {
      refuseBoth(
        "A product with both ∘ and *",
        { "worked ∘ first": ringFirst, "* first": starFirst },
        "Add brackets to say which.",
      );
    }
  }
  return acting;
}
