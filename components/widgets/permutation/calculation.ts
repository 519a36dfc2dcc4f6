import { range } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { orderOf } from "#maths/permutation/order.ts";
import {
  countSwitches,
  cyclesOf,
  fromCycles,
  imageOf,
  parityOf,
  writeCycles,
  type ComposeOrder,
  type Cycle,
  type Parity,
  type Permutation,
} from "#maths/permutation/permutation.ts";
import { product } from "#maths/permutation/product.ts";
import { readPermutation, type PermutationReading, type Term } from "#readers/permutation/read.ts";
import { switchesOf } from "#maths/permutation/switches.ts";

export const MOST_POINTS_DRAWN = 60;
/** A longer text is not worth reading twice for a remark about the other order. */
const LONGEST_COMPARED = 2000;

/** A factor as the widget shows it. `turn` is 0 for the one that acts first. */
export interface Factor extends Term {
  readonly turn: number;
}

export interface Calculation {
  readonly compose: ComposeOrder;
  readonly notes: readonly string[];
  readonly permutation: Permutation;
  readonly cycles: readonly Cycle[];
  readonly switches: number;
  readonly parity: Parity;
  readonly order: bigint;
  readonly inversions: number;
  readonly points: readonly number[];
  /** The points to draw and to follow: all of them, or if they are too many, those that move. */
  readonly shown: readonly number[];
  /** As written. Separate cycles that stand side by side count as one factor. */
  readonly factors: readonly Factor[];
  /** What the other order of multiplication gives, if that has a single reading. */
  readonly otherWay?: readonly Cycle[];
}

function areSeparate(terms: readonly Term[]): boolean {
  const points = terms.flatMap((term) => term.cycle ?? []);
  return terms.every((term) => term.cycle) && new Set(points).size === points.length;
}

function factorsOf({ factors, acting }: PermutationReading): Factor[] {
  const runs: Term[][] = [];
  for (const term of factors) {
    if (term.sign || runs.length === 0) runs.push([]);
    runs.at(-1)!.push(term);
  }
  const groups = runs.flatMap((run) => (areSeparate(run) ? [run] : run.map((term) => [term])));
  const moments = new Map(acting.map((term, index) => [term, index]));
  const inTurn = groups.toSorted((a, b) => moments.get(a[0]!)! - moments.get(b[0]!)!);
  const turns = new Map(inTurn.map((group, turn) => [group, turn]));
  return groups.map((group) => ({
    text: group.map((term) => term.text.replace(/\s*\n\s*/g, " / ")).join(""),
    permutation: product(group.map((term) => term.permutation)),
    sign: group[0]!.sign,
    cycle: group[0]!.cycle,
    turn: turns.get(group)!,
  }));
}

export function inTurn(factors: readonly Factor[]): Factor[] {
  return factors.toSorted((a, b) => a.turn - b.turn);
}

/** The same permutation as a product of switches. */
export function switchFactors({ cycles, compose }: Calculation): Factor[] {
  const switches = switchesOf(cycles, compose);
  return switches.map((cycle, index) => ({
    text: writeCycles([cycle]),
    permutation: fromCycles([cycle]),
    sign: "",
    cycle,
    turn: compose === "left-to-right" ? index : switches.length - 1 - index,
  }));
}

export function opposite(compose: ComposeOrder): ComposeOrder {
  return compose === "left-to-right" ? "right-to-left" : "left-to-right";
}

function readOtherWay(text: string, compose: ComposeOrder): Cycle[] | undefined {
  if (text.length > LONGEST_COMPARED) return undefined;
  try {
    return cyclesOf(readPermutation(text, { compose: opposite(compose) }).permutation);
  } catch {
    // A mix of ∘ and * can be clear in one order and ambiguous in the other.
    return undefined;
  }
}

function work(text: string, compose: ComposeOrder): Calculation {
  const reading = readPermutation(text, { compose });
  const { permutation, notes } = reading;
  // The bare identity names no point, and a picture needs some.
  const points = reading.points.length > 0 ? reading.points : range(3, 1);
  const cycles = cyclesOf(permutation);
  const switches = countSwitches(cycles);
  const factors = factorsOf(reading);
  const moved = new Set(factors.flatMap((factor) => cyclesOf(factor.permutation).flat()));
  return {
    compose,
    notes,
    permutation,
    cycles,
    switches,
    parity: parityOf(switches),
    order: orderOf(cycles),
    inversions: countInversions(points.map((point) => imageOf(permutation, point))),
    points,
    shown: points.length > MOST_POINTS_DRAWN ? points.filter((point) => moved.has(point)) : points,
    factors,
    otherWay: readOtherWay(text, compose),
  };
}

let latest: { text: string; calculation: Calculation } | undefined;

/** Each step reads the attributes again, so the latest calculation is kept. */
export function calculate(text: string, compose: ComposeOrder): Calculation {
  if (latest?.text !== text || latest.calculation.compose !== compose) {
    latest = { text, calculation: work(text, compose) };
  }
  return latest.calculation;
}
