import { inColumns, inLayers, inRows } from "#maths/jushbox/objectives.ts";
import { exampleFor, STEP_ATTRIBUTE, TASK_ATTRIBUTES } from "#puzzles/jushbox/task.ts";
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
    step: STEP_ATTRIBUTE,
  },
  examples: [
    exampleFor("Swap two columns", inColumns("RYB")),
    exampleFor("Swap two stacks in one row", inColumns("RYB", 3)),
    exampleFor("Columns to rows, from memory", inRows("YRB"), { view: "tops" }),
    exampleFor("Watch the record for layers", inLayers("YRB"), { watch: "best" }),
  ],
  read: readGame,
  View: JushboxView,
});
