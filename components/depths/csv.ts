import { range } from "#maths/lists.ts";
import { downloadCsv } from "#ui/download.ts";
import { t } from "#words/message.ts";
import type { Found } from "./series.ts";

/** A row for each depth, and for each search its counts and any published ones. */
export function downloadDepths(file: string, all: readonly Found[]): void {
  const columns = all.flatMap(({ subject: { name, published }, counts }) => [
    { heading: name, counts },
    ...(published ? [{ ...published, heading: t("{name} (published)", { name }) }] : []),
  ]);
  const depths = range(Math.max(...columns.map(({ counts }) => counts.length)));
  downloadCsv(`depths-${file}.csv`, [
    [t("depth"), ...columns.map(({ heading }) => heading)],
    ...depths.map((depth) => [depth, ...columns.map(({ counts }) => counts[depth] ?? "")]),
  ]);
}
