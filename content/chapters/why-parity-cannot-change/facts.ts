import { SPIRAL } from "#maths/sliding/examples.ts";
import { scoreOf, totalOf } from "#maths/sliding/inversion-rule.ts";
import { GOALS } from "#maths/sliding/mistaken-rules.ts";

export const BLANK_FIRST_SCORE = totalOf(scoreOf(GOALS["goal-ignored"]));
export const SPIRAL_SCORE = totalOf(scoreOf(SPIRAL));
