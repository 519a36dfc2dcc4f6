import { range } from "../lists.ts";
import { cycleTypeOf } from "../permutation/order.ts";
import { countSwitches, type Cycle } from "../permutation/permutation.ts";

/**
 * A move or a position, on places counted from 0: whatever starts in place `p` ends in
 * `images[p]`. Plain arrays cross to workers as JSON, and the hot loops make typed ones.
 */
export type Images = readonly number[] | Uint8Array;

export const POINT_LIMIT = 128;
export const MOVE_LIMIT = 32;

export function identity(degree: number): Uint8Array {
  const images = new Uint8Array(degree);
  for (let point = 0; point < degree; point++) images[point] = point;
  return images;
}

/** `first`, and then `second`. */
export function times(first: Images, second: Images): Uint8Array {
  const images = new Uint8Array(first.length);
  for (let point = 0; point < images.length; point++) images[point] = second[first[point]!]!;
  return images;
}

export function inverted(images: Images): Uint8Array {
  const inverse = new Uint8Array(images.length);
  for (let point = 0; point < inverse.length; point++) inverse[images[point]!] = point;
  return inverse;
}

export function isIdentity(images: Images): boolean {
  return images.every((image, point) => image === point);
}

export function keyOf(images: Images): string {
  return String.fromCharCode.apply(null, images as number[]);
}

/** The permutation made by cycles that share no point. */
export function withCycles(degree: number, cycles: readonly Cycle[]): number[] {
  const images = range(degree);
  for (const cycle of cycles) {
    cycle.forEach((point, index) => (images[point] = cycle[(index + 1) % cycle.length]!));
  }
  return images;
}

/** The cycles without fixed points, each from its smallest point. */
export function cyclesIn(images: Images): number[][] {
  const seen: boolean[] = [];
  const cycles: number[][] = [];
  for (let start = 0; start < images.length; start++) {
    if (seen[start] || images[start] === start) continue;
    const cycle: number[] = [];
    for (let point = start; !seen[point]; point = images[point]!) {
      seen[point] = true;
      cycle.push(point);
    }
    cycles.push(cycle);
  }
  return cycles;
}

export function isEven(images: Images): boolean {
  return countSwitches(cyclesIn(images)) % 2 === 0;
}

/** The lengths of the cycles, longest first, without fixed points. */
export function typeOf(images: Images): number[] {
  return cycleTypeOf(cyclesIn(images));
}

/** On 128 points an order is below 2⁵³, so it is exact. */
export function orderOfType(lengths: readonly number[]): number {
  const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
  return lengths.reduce((order, length) => (order / gcd(order, length)) * length, 1);
}
