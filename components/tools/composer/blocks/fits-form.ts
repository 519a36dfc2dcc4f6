import { readBlock } from "#lessons/blocks.ts";
import type { Fault } from "#lessons/faults.ts";
import type { Part } from "#lessons/outline.ts";

const STRAY = ["not-a-field", "unknown-field", "field-twice", "right-and-number"];

/** Whether a form would show every line of a block. `found` has the faults that needed its code. */
export function fitsForm(part: Part, found: readonly Fault[]): boolean {
  const own = readBlock({ ...part, line: 1, faults: [] }).filter(({ type }) => type === "fault");
  return ![...found, ...(own as Fault[])].some(({ code }) => STRAY.includes(code));
}
