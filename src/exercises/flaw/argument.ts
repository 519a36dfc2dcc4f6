import { msg, type Words } from "#words/message.ts";
import type { Demonstration, Picture } from "../question.ts";

export interface Step {
  readonly text: Words;
  /** A true remark, which defends the step if it is sound and corrects it if it is not. */
  readonly why: Words;
  readonly isWrong: boolean;
}

/** It has at most one wrong step. Those that come after follow from it faithfully. */
export interface Argument {
  readonly opening: Words;
  readonly picture?: Picture;
  readonly steps: readonly Step[];
  readonly hint: Words;
  readonly demonstration: Demonstration;
}

export const FOLLOWS = msg("It would follow, if the step before it were true.");

export function step(text: Words, why: Words, isWrong: boolean = false): Step {
  return { text, why, isWrong };
}

export function wrongStep(text: Words, why: Words): Step {
  return step(text, why, true);
}

export function showPermutation(value: string, caption: Words): Demonstration {
  return { widget: "permutation", attributes: { value }, caption };
}
