import { sum } from "../lists.ts";
import { writePoint } from "./letters.ts";

/** Where each point goes. A point that is not a key stays where it is. */
export type Permutation = ReadonlyMap<number, number>;
/** Each point goes to the next, and the last goes to the first. */
export type Cycle = readonly number[];
export type Parity = "even" | "odd";

export const COMPOSE_ORDERS = ["left-to-right", "right-to-left"] as const;
export type ComposeOrder = (typeof COMPOSE_ORDERS)[number];

export function imageOf(permutation: Permutation, point: number): number {
  return permutation.get(point) ?? point;
}

/** The permutation made by cycles that share no point. */
export function fromCycles(cycles: readonly Cycle[]): Permutation {
  const permutation = new Map<number, number>();
  for (const cycle of cycles) {
    cycle.forEach((point, index) => permutation.set(point, cycle[(index + 1) % cycle.length]!));
  }
  return permutation;
}

/** The cycles without fixed points, each from its smallest point, in order of those points. */
export function cyclesOf(permutation: Permutation): Cycle[] {
  const seen = new Set<number>();
  const cycles: Cycle[] = [];
  for (const start of [...permutation.keys()].sort((a, b) => a - b)) {
    const cycle: number[] = [];
    for (let point = start; !seen.has(point); point = imageOf(permutation, point)) {
      seen.add(point);
      cycle.push(point);
    }
    if (cycle.length > 1) cycles.push(cycle);
  }
  return cycles;
}

/** A cycle of k points costs k − 1 switches. */
export function countSwitches(cycles: readonly Cycle[]): number {
  return sum(cycles.map((cycle) => cycle.length - 1));
}

export function parityOf(count: number): Parity {
  return count % 2 === 0 ? "even" : "odd";
}

export function inverse(permutation: Permutation): Permutation {
  return new Map([...permutation].map(([point, image]) => [image, point]));
}

/** The same cycle, written from `by` places further along. */
export function rotated(cycle: Cycle, by: number): Cycle {
  return cycle.map((_, index) => cycle.at((index + by) % cycle.length)!);
}

export function writeCycles(cycles: readonly Cycle[]): string {
  return cycles.map((cycle) => `(${cycle.map(writePoint).join(" ")})`).join("") || "()";
}
