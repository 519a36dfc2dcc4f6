import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { DEEPEST, RipplesView } from "./view.tsx";

export default chapterFigure({
  title: msg("Breadth-first search of the 3×3 puzzle"),
  task: msg("Step outwards from the goal. The coloured tile is the one that has just slid."),
  attributes: {
    /** How far the search has gone. */
    depth: { default: "2" },
  },
  read: (attributes) => attributes.integer("depth", msg("The depth"), 0, DEEPEST),
  View: RipplesView,
});
