import { type Colour, COLOURS, type Stack } from "#maths/jushbox/box.ts";
import { t } from "#words/message.ts";

function speakRun(run: string): string {
  const values = { count: run.length, colour: run[0]! };
  return t("{count} {colour, select, Y {yellow} R {red} other {blue}}", values);
}

/** "Stack 2: 2 yellow, then 1 red on top". With `topOnly`, no more than the real toy shows. */
export function speakStack(stack: Stack, index: number, topOnly: boolean = false): string {
  const [number, colour] = [index + 1, stack.at(-1) as Colour];
  if (stack === "") return t("Stack {number}: empty", { number });
  if (!COLOURS.includes(colour)) {
    const values = { number, count: stack.length };
    return t("Stack {number}: {count, plural, one {# piece} other {# pieces}}", values);
  }
  if (topOnly) {
    const values = { number, colour };
    return t("Stack {number}: {colour, select, Y {yellow} R {red} other {blue}} on top", values);
  }
  const runs = stack.match(/(.)\1*/g)!.map(speakRun);
  const pieces = runs.reduce((below, above) => t("{below}, then {above}", { below, above }));
  return runs.length === 1
    ? t("Stack {number}: {pieces}", { number, pieces })
    : t("Stack {number}: {pieces} on top", { number, pieces });
}

export function speakStacks(stacks: readonly Stack[], topsOnly: boolean = false): string {
  if (stacks.length === 0) return t("No stacks.");
  return stacks.map((stack, at) => `${speakStack(stack, at, topsOnly)}.`).join(" ");
}
