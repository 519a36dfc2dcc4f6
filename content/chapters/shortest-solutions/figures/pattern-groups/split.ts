import { FIFTEEN } from "#maths/sliding/examples.ts";
import { gradesFor } from "#maths/sliding/solve/splits.ts";

/** The three groups of five that the solver itself tries first. */
export const SPLIT = gradesFor(FIFTEEN)[0]![0]!.toSorted((a, b) => a[0]! - b[0]!);
