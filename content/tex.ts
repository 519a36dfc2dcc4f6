import { writeCycles, type Cycle } from "#maths/permutation/permutation.ts";

/** Cycles for KaTeX. */
export function tex(...cycles: Cycle[]): string {
  return writeCycles(cycles).replaceAll(" ", "\\;");
}
