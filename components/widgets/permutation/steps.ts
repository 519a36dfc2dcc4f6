import {
  cyclesOf,
  inverse,
  writeCycles,
  type Cycle,
  type Permutation,
} from "#maths/permutation/permutation.ts";
import { samePermutation } from "#maths/permutation/product.ts";
import { raised, writeProduct, type Factor, type Term } from "#readers/permutation/factors.ts";
import type { Question } from "#readers/permutation/question.ts";

/** How one cycle fares in a power: the exponent is `laps` times its length, and `remainder` more. */
export interface Turn {
  readonly cycle: Cycle;
  readonly laps: bigint;
  readonly remainder: number;
}

type Reason =
  | { readonly kind: "list" }
  | { readonly kind: "inverse" }
  | { readonly kind: "reversal" }
  | { readonly kind: "product"; readonly acting: readonly Factor[] }
  | { readonly kind: "conjugate"; readonly inner: Factor; readonly renamer: Factor }
  | { readonly kind: "power"; readonly exponent: bigint; readonly turns: readonly Turn[] };

/** One line of working: expressions that are equal, what they come to, and why. */
export type Step = Reason & { readonly sides: readonly string[]; readonly result: Permutation };

/** More would not be read, and could take long to write. */
export const MOST_STEPS = 12;

export function areSeparate(terms: readonly Factor[]): boolean {
  if (!terms.every((term) => term.cycle)) return false;
  const points = terms.flatMap((term) => term.cycle!);
  return new Set(points).size === points.length;
}

function inCycles(factor: Factor): string {
  return factor.cycle ? factor.text : writeCycles(cyclesOf(factor.permutation));
}

/** The factor as its cycles, in brackets if a power would otherwise seem to be of the last alone. */
function asBase(factor: Factor): string {
  const text = inCycles(factor);
  return text.includes(")(") ? `(${text})` : text;
}

/** Each term as its cycles, with dots to show where one ends if it has several. */
function filledIn(terms: readonly Term[]): Term[] {
  const filled = terms.map((term) => ({ ...term, text: inCycles(term) }));
  const needsDots =
    filled.some(({ text }) => text.includes(")(")) && terms.every(({ sign }) => !sign);
  return needsDots ? filled.map((term) => ({ ...term, sign: "*" })) : filled;
}

function turnOf(cycle: Cycle, exponent: bigint): Turn {
  const length = BigInt(cycle.length);
  const remainder = ((exponent % length) + length) % length;
  return { cycle, laps: (exponent - remainder) / length, remainder: Number(remainder) };
}

function inverted(term: Term): Factor {
  const { made } = term;
  if (made?.kind !== "power") return raised(term, -1n);
  return made.exponent === -1n ? made.base : raised(made.base, -made.exponent);
}

/** The working for a question, from its innermost brackets out. It stops one past `MOST_STEPS`. */
export function stepsOf({ definitions, factors, acting, permutation }: Question): Step[] {
  const steps: Step[] = [];
  const done = new Set<string>();
  const add = (reason: Reason, result: Permutation, ...sides: string[]): void => {
    const spelled = [...new Set(sides)];
    if (steps.length <= MOST_STEPS) steps.push({ ...reason, result, sides: spelled });
  };

  function multiply(terms: readonly Term[], order: readonly Term[], result: Permutation): void {
    if (areSeparate(terms)) return;
    for (const term of terms) work(term);
    if (terms.length < 2 || steps.length > MOST_STEPS) return;
    const filled = writeProduct(filledIn(terms));
    const [first, inner, renamer] = order;
    const isConjugate =
      order.length === 3 && samePermutation(inverse(first!.permutation), renamer!.permutation);
    const reason: Reason = isConjugate
      ? { kind: "conjugate", inner: inner!, renamer: renamer! }
      : { kind: "product", acting: order };
    add(reason, result, writeProduct(terms), filled);
  }

  /** To undo several things, undo the last first. */
  function reverse(factor: Factor, terms: readonly Term[], order: readonly Term[]): void {
    const undone = new Map(
      terms.map((term, index) => [term, { ...inverted(term), sign: terms[index + 1]?.sign ?? "" }]),
    );
    const [written, inTurn] = [terms, order].map((list) =>
      list.map((term) => undone.get(term)!).reverse(),
    );
    add({ kind: "reversal" }, factor.permutation, factor.text, writeProduct(written!));
    multiply(written!, inTurn!, factor.permutation);
  }

  function raise(factor: Factor, base: Factor, exponent: bigint): void {
    if (exponent === -1n && base.made?.kind === "product" && !areSeparate(base.made.terms)) {
      if (base.made.terms.length <= MOST_STEPS / 2)
        return reverse(factor, base.made.terms, base.made.acting);
    }
    work(base);
    const sides = [factor.text, `${asBase(base)}^${exponent}`];
    if (exponent === -1n) return add({ kind: "inverse" }, factor.permutation, ...sides);
    const cycles = base.cycle ? [base.cycle] : cyclesOf(base.permutation);
    const turns = cycles
      .filter((cycle) => cycle.length > 0)
      .map((cycle) => turnOf(cycle, exponent));
    add({ kind: "power", exponent, turns }, factor.permutation, ...sides);
  }

  function work(factor: Factor): void {
    const { made, text, cycle } = factor;
    if (cycle || text === "()" || done.has(text) || steps.length > MOST_STEPS) return;
    done.add(text);
    if (!made) add({ kind: "list" }, factor.permutation, text);
    else if (made.kind === "product") multiply(made.terms, made.acting, factor.permutation);
    else if (made.kind === "power") raise(factor, made.base, made.exponent);
    else work(definitions.find(({ name }) => name === text)!.meaning);
  }

  multiply(factors, acting, permutation);
  return steps;
}
