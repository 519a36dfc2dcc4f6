import { type Colour, COLOUR_NAMES, type Stack } from "#maths/jushbox/box.ts";
import { plural } from "#words/format.ts";

/** "2 yellow, then 1 red on top". With `topOnly`, no more than the real toy shows. */
export function speakStack(stack: Stack, topOnly: boolean = false): string {
  if (stack === "") return "empty";
  const top: string | undefined = COLOUR_NAMES[stack.at(-1) as Colour];
  if (top === undefined) return plural(stack.length, "piece");
  if (topOnly) return `${top} on top`;
  const runs = stack
    .match(/(.)\1*/g)!
    .map((run) => `${run.length} ${COLOUR_NAMES[run[0] as Colour]}`);
  return runs.length === 1 ? runs[0]! : `${runs.join(", then ")} on top`;
}

export function speakStacks(stacks: readonly Stack[], topsOnly: boolean = false): string {
  if (stacks.length === 0) return "No stacks.";
  return stacks.map((stack, at) => `Stack ${at + 1}: ${speakStack(stack, topsOnly)}.`).join(" ");
}
