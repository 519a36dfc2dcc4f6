import type { StackTable } from "#maths/counting/stack-table.ts";
import { formatNumber } from "#words/format.ts";

/** A longer number is cut short in the grid, so no column is ever wider than this allows. */
export const CELL_DIGITS = 12;
const TOO_LONG = 10n ** BigInt(CELL_DIGITS);

// Widths are in `ch`, the width of a digit.
const NARROWEST = 5.5;
const PADDING = 2.6;
const WIDEST = 16;
const HEADER = 6.4;

function widthOf(column: readonly bigint[]): number {
  let largest = 0n;
  for (const value of column) {
    const size = value < 0n ? -10n * value : value;
    if (size >= TOO_LONG) return WIDEST;
    if (size > largest) largest = size;
  }
  const digits = String(largest).length;
  const commas = formatNumber(largest).length - digits;
  return Math.max(NARROWEST, digits + commas / 2 + PADDING);
}

/** Column s runs from `edges[s]` to `edges[s + 1]`. The row headers lie before the first edge. */
export function columnEdges(table: StackTable): number[] {
  const edges = [HEADER];
  for (const column of table) edges.push(edges.at(-1)! + widthOf(column));
  return edges;
}
