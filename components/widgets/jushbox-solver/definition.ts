import { STORED_CHOICES } from "#maths/jushbox/first-solution.ts";
import { inColumns, inLayers, inRows } from "#maths/jushbox/objectives.ts";
import { exampleFor, TASK_ATTRIBUTES } from "#puzzles/jushbox/task.ts";
import { STEP } from "#runtime/attributes.ts";
import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { readSolver } from "./read.ts";
import { SolverView } from "./view.tsx";

export default defineWidget({
  title: msg("Jushbox solver"),
  attributes: {
    ...TASK_ATTRIBUTES,
    stored: {
      choices: STORED_CHOICES,
      default: "all",
    },
    step: STEP,
    playing: {},
  },
  examples: [
    exampleFor(msg("Swap two columns"), inColumns("RYB")),
    exampleFor(msg("Prove the outer swap live"), inColumns("BRY"), { stored: "moves" }),
    exampleFor(msg("Columns to layers"), inLayers("YRB")),
    exampleFor(msg("Columns to rows, from nothing"), inRows("YRB"), { stored: "none" }),
  ],
  read: readSolver,
  View: SolverView,
});
