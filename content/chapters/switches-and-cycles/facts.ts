import { writeCycles, type Cycle } from "#maths/permutation/permutation.ts";
import { EXAMPLES, type WorkedExample } from "#maths/sliding/examples.ts";
import { analyse, type Analysis } from "#maths/sliding/parity.ts";

/** Cycles for KaTeX. */
export function tex(...cycles: Cycle[]): string {
  return writeCycles(cycles).replaceAll(" ", "\\;");
}

function worked({ board, cycles }: WorkedExample): Analysis & { text: string; costs: number[] } {
  const costs = cycles.map((cycle) => cycle.length - 1);
  return { ...analyse(board), cycles, text: writeCycles(cycles), costs };
}

export const challenge = worked(EXAMPLES.challenge);
export const oneSlide = worked(EXAMPLES.oneSlide);
export const fourSlides = worked(EXAMPLES.fourSlides);
export const bus = worked(EXAMPLES.bus);
export const threeCycles = worked(EXAMPLES.threeCycles);
