import type { Cycle } from "./permutation.ts";

function gcd(a: bigint, b: bigint): bigint {
  return b === 0n ? a : gcd(b, a % b);
}

/** How many repeats bring every point home: the least common multiple of the cycles' lengths. */
export function orderOf(cycles: readonly Cycle[]): bigint {
  return [...new Set(cycles.map((cycle) => cycle.length))]
    .map(BigInt)
    .reduce((order, length) => (order / gcd(order, length)) * length, 1n);
}

/** The lengths of the cycles, longest first. */
export function cycleTypeOf(cycles: readonly Cycle[]): number[] {
  return cycles.map((cycle) => cycle.length).sort((a, b) => b - a);
}
