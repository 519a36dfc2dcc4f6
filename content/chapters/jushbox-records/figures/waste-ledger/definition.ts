import { readStep, STEP_ATTRIBUTE } from "#puzzles/jushbox/task.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SOLUTIONS, WasteLedgerView } from "./view.tsx";

export default defineFigure({
  title: msg("Counting the waste"),
  attributes: {
    /** Whose swap to follow. */
    solution: { choices: SOLUTIONS, default: "article" },
    step: STEP_ATTRIBUTE,
  },
  read: (attributes) => ({
    solution: attributes.choice("solution", SOLUTIONS),
    step: readStep(attributes),
  }),
  View: WasteLedgerView,
});
