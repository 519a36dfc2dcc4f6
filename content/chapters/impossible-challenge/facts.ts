import { timeToSeeAll } from "#maths/sliding/long-wait.ts";
import { formatNumber } from "#words/format.ts";

/** The time to see every reachable board, as `Intl` writes it in the reader's language. */
export function formatWait(side: number, boardsPerSecond: bigint): string {
  const { count, unit } = timeToSeeAll(side, boardsPerSecond);
  return formatNumber(count, { style: "unit", unit, unitDisplay: "long" });
}
