import { pick, type Random } from "#maths/random.ts";
import type { Maker } from "../kind.ts";
import type { Demonstration, Picture } from "../question.ts";

export interface Step {
  readonly text: string;
  /** A true remark, which defends the step if it is sound and corrects it if it is not. */
  readonly why: string;
  readonly isWrong: boolean;
}

/** It has at most one wrong step. Those that come after follow from it faithfully. */
export interface Argument {
  readonly opening: string;
  readonly picture?: Picture;
  readonly steps: readonly Step[];
  readonly hint: string;
  readonly demonstration: Demonstration;
}

export interface FlawProblem extends Argument {
  readonly flaw: string;
}

export const FOLLOWS = "It would follow, if the step before it were true.";

export function step(text: string, why: string, isWrong: boolean = false): Step {
  return { text, why, isWrong };
}

export function wrongStep(text: string, why: string): Step {
  return step(text, why, true);
}

/** An argument that is written with any one of its flaws or, less often, with none. */
export function argument<const Flaw extends string>(
  flaws: readonly Flaw[],
  write: (flaw: Flaw | "none", random: Random) => Argument,
): Maker<FlawProblem> {
  return (random) => {
    const flaw = pick([...flaws, ...flaws, "none" as const], random);
    return { flaw, ...write(flaw, random) };
  };
}

export function showPermutation(value: string, caption: string): Demonstration {
  return { widget: "permutation", attributes: { value }, caption };
}
