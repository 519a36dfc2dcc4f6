import type { Reference } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";

export default {
  summary: msg(
    "Finds short solutions of any Jushbox task, and proves how short a solution can be.",
  ),
  attributes: {
    start:
      "Nine stacks row by row, or three for one row, such as YYY RRR BBB. The bottom piece comes first, and - is an empty stack. Without it, the pieces start sorted into columns.",
    goal: "The position to reach, with the same pieces. Without it, the goal is to sort the pieces into columns or, if they already are, to swap the left two.",
    stored:
      "How much of a stored record to use, if the task has one: its moves and its proof, its moves alone (the proof then runs live), or none of it.",
    step: "How many steps of the solution have been played.",
    playing:
      "The solution that is being played, kept so that a link or a shorter find does not change it. Ignored unless it solves the task.",
  },
  results: {
    solvable: "Whether the goal can be reached. Only a very crowded box can make this false.",
    moves: "The shortest solution so far, such as 12 25 54, or null if there is none.",
    optimal: "Whether it is proved that no solution is shorter.",
    lowerBound: "No solution has fewer moves than this. It is null if there is no solution.",
    storedProof: "Whether lowerBound comes from a stored proof, and not from one run just now.",
  },
} satisfies Reference;
