import type { Cycle, Permutation } from "#maths/permutation/permutation.ts";
import { power, product } from "#maths/permutation/product.ts";

/** How a factor is made from others. */
export type Making =
  | { readonly kind: "name" }
  | { readonly kind: "power"; readonly base: Factor; readonly exponent: bigint }
  | { readonly kind: "product"; readonly terms: readonly Term[]; readonly acting: readonly Term[] };

export interface Factor {
  /** As it was written, give or take spelling. */
  readonly text: string;
  readonly permutation: Permutation;
  /** Its points in the order they were written, if it is a plain cycle. */
  readonly cycle?: Cycle;
  /** Absent from cycles, lists and arrays. */
  readonly made?: Making;
}

/** A factor and the sign before it, which is "" when it only stands beside the last. */
export interface Term extends Factor {
  readonly sign: "" | "*" | "∘";
}

export function multiply(factors: readonly Factor[]): Permutation {
  if (factors.length === 1) return factors[0]!.permutation;
  return product(factors.map((factor) => factor.permutation));
}

export function writeProduct(terms: readonly Term[]): string {
  return terms
    .map(({ sign, text }, index) => {
      if (index === 0) return text;
      if (sign) return ` ${sign === "*" ? "·" : sign} ${text}`;
      return text.startsWith("(") && terms[index - 1]!.text.endsWith(")") ? text : ` ${text}`;
    })
    .join("");
}

export function raised(base: Factor, exponent: bigint): Factor {
  return {
    text: `${base.made?.kind === "power" ? `(${base.text})` : base.text}^${exponent}`,
    permutation: power(base.permutation, exponent),
    made: { kind: "power", base, exponent },
  };
}
