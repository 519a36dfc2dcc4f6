import {
  cyclesOf,
  writeCycles,
  type ComposeOrder,
  type Permutation,
} from "#maths/permutation/permutation.ts";
import { samePermutation } from "#maths/permutation/product.ts";
import { quote } from "#words/quote.ts";
import { multiply, writeProduct, type Factor, type Term } from "./factors.ts";
import { fault } from "./faults.ts";

/** What two readings come to, for a message that names both. */
export function both(first: Permutation, second: Permutation): { first: string; second: string } {
  const write = (permutation: Permutation): string => quote(writeCycles(cyclesOf(permutation)));
  return { first: write(first), second: write(second) };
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
    if (!samePermutation(starFirst, ringFirst))
      throw fault("which-sign-first", both(ringFirst, starFirst));
  }
  return acting;
}

/** Several terms as one factor, in brackets. */
export function gathered(terms: readonly Term[], compose: ComposeOrder): Factor {
  if (terms.length === 1) return terms[0]!;
  const acting = inActingOrder(terms, compose);
  const made = { kind: "product", terms, acting } as const;
  return { text: `(${writeProduct(terms)})`, permutation: multiply(acting), made };
}
