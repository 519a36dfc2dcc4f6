import { factorial } from "../counting/factorial.ts";

export const DAY = 86_400n;
export const YEAR = 31_557_600n;

const UNITS = [
  ["year", YEAR],
  ["day", DAY],
  ["hour", 3600n],
  ["minute", 60n],
] as const;

/** How many boards sliding can reach, on a square of the given side. */
export function countReachable(side: number): bigint {
  return factorial(side * side) / 2n;
}

/** The time to see every reachable board, in the largest unit of which two go by. */
export function timeToSeeAll(
  side: number,
  boardsPerSecond: bigint,
): { count: bigint; unit: string } {
  const seconds = countReachable(side) / boardsPerSecond;
  const [unit, length] = UNITS.find(([, span]) => seconds >= 2n * span) ?? ["second", 1n];
  return { count: (seconds + length / 2n) / length, unit };
}
