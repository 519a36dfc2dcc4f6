import { inColumns, inLayers, inRows } from "#maths/jushbox/objectives.ts";
import { exampleFor, TASK_ATTRIBUTES } from "#puzzles/jushbox/task.ts";
import { STEP } from "#runtime/attributes.ts";
import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { readGame, VIEWS, WATCHES } from "./read.ts";
import { JushboxView } from "./view.tsx";

export default defineWidget({
  title: msg("Jushbox"),
  attributes: {
    ...TASK_ATTRIBUTES,
    moves: {},
    view: {
      choices: VIEWS,
      default: "see-through",
    },
    watch: {
      choices: WATCHES,
      default: "nothing",
    },
    step: STEP,
  },
  examples: [
    exampleFor(msg("Swap two columns"), inColumns("RYB")),
    exampleFor(msg("Swap two stacks in one row"), inColumns("RYB", 3)),
    exampleFor(msg("Columns to rows, from memory"), inRows("YRB"), { view: "tops" }),
    exampleFor(msg("Watch the record for layers"), inLayers("YRB"), { watch: "best" }),
  ],
  opens: ["jushbox-solver"],
  read: readGame,
  View: JushboxView,
});
