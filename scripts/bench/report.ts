import { formatNumber } from "#words/format.ts";

export type Row = readonly [work: string, measured: string, baseline: string, ratio: string];

const HEADINGS: Row = ["Work", "Measured", "Baseline", "Ratio"];

function rounded(value: number): string {
  return value < 10 ? value.toFixed(1) : formatNumber(Math.round(value));
}

export const ms = (time: number): string => `${rounded(time)} ms`;
export const times = (ratio: number): string => `${rounded(ratio)}×`;

export function speedRow(work: string, ours: number, baseline: number, against: string): Row {
  return [work, ms(ours), `${ms(baseline)}, ${against}`, `${times(baseline / ours)} as fast`];
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1]!;
}

/** Markdown, laid out as Prettier would, so that it can be pasted into the docs. */
export function writeTable(rows: readonly Row[]): string {
  const widths = HEADINGS.map((_, column) =>
    Math.max(...[HEADINGS, ...rows].map((row) => row[column]!.length)),
  );
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(" | ")} |`)
    .join("\n");
}
