import { factorial } from "../counting/factorial.ts";
import { sum } from "../lists.ts";
import { memberAt, type Chain } from "./chain.ts";
import { orderOfType, typeOf } from "./images.ts";

export interface TypeCount {
  /** Longest first, without fixed points. */
  readonly lengths: readonly number[];
  readonly count: bigint;
}

/** The most points whose types are listed by formula, and the largest group listed one by one. */
export const FORMULA_LIMIT = 30;
export const LISTING_LIMIT = 100_000;

export function isEvenType(lengths: readonly number[]): boolean {
  return (sum(lengths) - lengths.length) % 2 === 0;
}

/** Fill the brackets in every order, then divide out their turns and the order of equal ones. */
export function countOfType(points: number, lengths: readonly number[]): bigint {
  let count = factorial(points) / factorial(points - sum(lengths));
  const seen: number[] = [];
  for (const length of lengths) count /= BigInt(length * (seen[length] = (seen[length] ?? 0) + 1));
  return count;
}

function typesWithin(points: number, longest: number): number[][] {
  const types: number[][] = [[]];
  for (let length = 2; length <= Math.min(points, longest); length++) {
    for (const rest of typesWithin(points - length, length)) types.push([length, ...rest]);
  }
  return types;
}

/** The cycle types of the symmetric group, or of the alternating group. */
export function typesByFormula(points: number, even: boolean): TypeCount[] {
  return typesWithin(points, points)
    .filter((lengths) => !even || isEvenType(lengths))
    .map((lengths) => ({ lengths, count: countOfType(points, lengths) }));
}

/** In the same order as by formula. */
export function* typesByListing(chain: Chain): Generator<undefined, TypeCount[], void> {
  const counts = new Map<string, { lengths: number[]; count: bigint }>();
  for (let rank = 0; rank < chain.order; rank++) {
    const lengths = typeOf(memberAt(chain, rank));
    const key = String.fromCharCode(...lengths);
    if (!counts.has(key)) counts.set(key, { lengths, count: 0n });
    counts.get(key)!.count++;
    if (rank % 256 === 0) yield;
  }
  return [...counts.keys()].sort().map((key) => counts.get(key)!);
}

export function largestOrder(types: readonly TypeCount[]): number {
  return Math.max(...types.map(({ lengths }) => orderOfType(lengths)));
}
