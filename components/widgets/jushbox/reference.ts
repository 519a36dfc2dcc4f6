import type { Reference } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";

export default {
  summary: msg("The stacking puzzle to play, with targets to beat and solutions to watch."),
  attributes: {
    start:
      "Nine stacks row by row, or three for one row, such as YYY RRR BBB. The bottom piece comes first, and - is an empty stack. Without it, the pieces start sorted into columns.",
    goal: "The position to reach, with the same pieces. Without it, the goal is to sort the pieces into columns or, if they already are, to swap the left two.",
    moves:
      "The moves made so far, as pairs of stack numbers, from and then to: 12 25 54. Stacks are numbered row by row.",
    view: "Whether every piece shows, or only the top ones, as in the real toy.",
    watch:
      "A sequence to play back in steps: the moves made so far, the stack-by-stack method from where they end, the article's solution or the shortest known. If the task has no such sequence, the box is simply played.",
    step: "How many steps of the solution have been played.",
  },
  results: {
    position: "The position now, in the notation of start.",
    moveCount: "How many moves led to it.",
    solved: "Whether it is the goal.",
  },
} satisfies Reference;
