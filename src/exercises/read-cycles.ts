import { cyclesOf, writeCycles, type Permutation } from "#maths/permutation/permutation.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { faults } from "#readers/text/input-error.ts";
import { msg } from "#words/message.ts";

const fault = faults({
  "not-cycles": msg(
    "Write the answer as cycles in round brackets, such as (1 3 2)(4 5), with no powers.",
  ),
  "cycles-overlap": msg("{point} is in two of your brackets. Write cycles that share no number."),
});

/** The same text for every way of writing a permutation, so that answers compare by meaning. */
export function spell(permutation: Permutation): string {
  return writeCycles(cyclesOf(permutation));
}

/** Reads separate cycles. A product left unworked is refused: it might be the question itself. */
export function readCycles(text: string, cells?: number): Permutation {
  const { permutation, factors } = readPermutation(text, { cells });
  if (factors.some((factor) => !factor.cycle) && cyclesOf(permutation).length > 0) {
    throw fault("not-cycles");
  }
  const points = factors.flatMap((factor) => factor.cycle ?? []);
  const repeated = points.find((point, index) => points.indexOf(point) < index);
  if (repeated !== undefined) {
    throw fault("cycles-overlap", { point: repeated });
  }
  return permutation;
}
