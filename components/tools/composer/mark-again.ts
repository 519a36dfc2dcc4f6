import { readCatalogue } from "#classroom/report/catalogue.ts";
import { collect } from "#classroom/report/collect.ts";
import { edit, removing, type Records } from "#classroom/report/records.ts";
import type { Given } from "./giving.ts";

/** Files a correction with the report at once, so that no earlier key marks it, however that comes. */
export async function markAgain(records: Records, { text }: Given): Promise<void> {
  const now = Date.now();
  const { id } = (await collect(records, { lessons: [text] }, { now })).lessons[0]!;
  // The teacher may have told the report that some file had corrected it. This is later.
  const home = (await readCatalogue(records)).homeOf(id);
  if (home === id) return;
  const turned = edit(`same/${home}`, { lesson: id, time: now });
  await records.write(new Map([...removing([`same/${id}`]), turned]));
}
