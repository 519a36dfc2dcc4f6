import type { Lab } from "./lab.ts";
import { median, ms, speedRow, type Row } from "./report.ts";

const ROUNDS = 9;

/** A median time, beside the other build's. They take turns, so a busy spell tells on both. */
export async function sideBySide(
  lab: Lab,
  work: string,
  measure: (lab: Lab) => Promise<number>,
): Promise<Row> {
  const [ours, theirs]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await measure(lab));
    if (lab.other) theirs.push(await measure(lab.other));
  }
  return lab.other
    ? speedRow(work, median(ours), median(theirs), "the other build")
    : [work, ms(median(ours)), "", ""];
}
