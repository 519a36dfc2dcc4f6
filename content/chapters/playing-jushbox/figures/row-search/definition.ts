import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { RowSearchView } from "./view.tsx";

export default chapterFigure({
  title: msg("Searching one row of Jushbox"),
  task: msg(
    "The search starts from stacks of yellow, red and blue. Which goal will it meet first, and which last?",
  ),
  attributes: {
    /** How far the search has gone. */
    depth: { default: "0" },
  },
  read: (attributes) => attributes.integer("depth", msg("The depth"), 0, 1000),
  View: RowSearchView,
});
