import { writeBoard } from "#maths/sliding/board.ts";
import { EXAMPLES, SPIRAL } from "#maths/sliding/examples.ts";
import { PROBLEM_ATTRIBUTES } from "#puzzles/sliding/problem.ts";
import { EXAMPLE_TITLES } from "#puzzles/sliding/titles.ts";
import { STEP } from "#runtime/attributes.ts";
import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { readSolver, ROUTES } from "./read.ts";
import { SolverView } from "./view.tsx";

export default defineWidget({
  title: msg("Sliding puzzle solver"),
  attributes: {
    ...PROBLEM_ATTRIBUTES,
    route: {
      choices: ROUTES,
      default: "shortest",
    },
    step: STEP,
    playing: {},
  },
  examples: [
    { title: msg("A shuffled 15 puzzle"), attributes: {} },
    {
      title: msg("Row by row, in stages"),
      attributes: { board: "7 2 4 / 5 0 6 / 8 3 1", route: "method" },
    },
    { title: msg("One of the hardest 3×3 boards"), attributes: { board: "8 6 7 / 2 5 4 / 3 0 1" } },
    {
      title: msg("A spiral goal"),
      attributes: { board: "5 6 7 / 4 0 8 / 3 2 1", goal: writeBoard(SPIRAL) },
    },
    {
      title: EXAMPLE_TITLES.challenge,
      attributes: { board: writeBoard(EXAMPLES.challenge.board) },
    },
    {
      title: msg("One of the hardest 4×4 boards"),
      attributes: { board: "0 12 9 13 / 15 11 10 14 / 3 7 2 5 / 4 8 6 1" },
    },
  ],
  read: readSolver,
  View: SolverView,
});
