import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { SearchTreeView } from "./view.tsx";

export default chapterFigure({
  title: msg("IDA*: a search that turns back"),
  task: msg(
    "Each shape is a board, marked with the fewest moves that it could still need. At a square, the search turns back.",
  ),
  attributes: {
    /** How many boards have been tried. */
    step: STEP,
  },
  read: (attributes) => attributes.step(),
  View: SearchTreeView,
});
