import { range } from "#maths/lists.ts";
import { downloadCsv } from "#ui/download.ts";
import type { Found } from "./series.ts";

/** A row for each depth, and for each puzzle its counts and any published ones. */
export function downloadDepths(all: readonly Found[]): void {
  const columns = all.flatMap(({ puzzle: { name, published }, counts }) => [
    { heading: name, counts },
    ...(published ? [{ heading: `${name} (published)`, counts: published.counts }] : []),
  ]);
  const depths = range(Math.max(...columns.map(({ counts }) => counts.length)));
  downloadCsv(`depths-${all.length > 1 ? "bognar" : all[0]!.puzzle.name}.csv`, [
    ["depth", ...columns.map(({ heading }) => heading)],
    ...depths.map((depth) => [depth, ...columns.map(({ counts }) => counts[depth] ?? "")]),
  ]);
}
