import { writeCycles } from "#maths/permutation/permutation.ts";
import { writeBoard } from "#maths/sliding/board.ts";
import { EXAMPLES, SPIRAL } from "#maths/sliding/examples.ts";
import { PROBLEM_ATTRIBUTES } from "#puzzles/sliding/problem.ts";
import { EXAMPLE_TITLES } from "#puzzles/sliding/titles.ts";
import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { readQuestion } from "./read.ts";
import { ParityView } from "./view.tsx";

export default defineWidget({
  title: msg("Can it be solved?"),
  attributes: {
    ...PROBLEM_ATTRIBUTES,
    board: { ...PROBLEM_ATTRIBUTES.board, replaces: "cycles" },
    cycles: {
      problem: true,
      replaces: "board",
    },
    step: {},
  },
  examples: [
    ...Object.entries(EXAMPLE_TITLES).map(([name, title]) => ({
      title,
      attributes: { cycles: writeCycles(EXAMPLES[name as keyof typeof EXAMPLES].cycles) },
    })),
    {
      title: msg("A spiral goal"),
      attributes: { board: "1 2 3 / 4 5 6 / 7 8 0", goal: writeBoard(SPIRAL) },
    },
    { title: msg("A single row"), attributes: { board: "0 3 1 2", size: "1x4" } },
  ],
  opens: ["solver"],
  read: readQuestion,
  View: ParityView,
});
