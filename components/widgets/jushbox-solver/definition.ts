import { STORED_CHOICES } from "#maths/jushbox/first-solution.ts";
import { inColumns, inLayers, inRows } from "#maths/jushbox/objectives.ts";
import {
  exampleFor,
  readStep,
  readTask,
  STEP_ATTRIBUTE,
  TASK_ATTRIBUTES,
} from "#puzzles/jushbox/task.ts";
import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SolverView } from "./view.tsx";

export default defineWidget({
  title: msg("Jushbox solver"),
  attributes: {
    ...TASK_ATTRIBUTES,
    stored: {
      choices: STORED_CHOICES,
      default: "all",
    },
    step: STEP_ATTRIBUTE,
  },
  examples: [
    exampleFor("Swap two columns", inColumns("RYB")),
    exampleFor("Prove the outer swap live", inColumns("BRY"), { stored: "moves" }),
    exampleFor("Columns to layers", inLayers("YRB")),
    exampleFor("Columns to rows, from nothing", inRows("YRB"), { stored: "none" }),
  ],
  read: (attributes) => ({
    request: { ...readTask(attributes), stored: attributes.choice("stored", STORED_CHOICES) },
    step: readStep(attributes),
  }),
  View: SolverView,
});
