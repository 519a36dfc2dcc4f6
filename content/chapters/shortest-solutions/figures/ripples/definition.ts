import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { DEEPEST, RipplesView } from "./view.tsx";

export default defineFigure({
  title: msg("Spreading out from the goal"),
  attributes: {
    /** How far the search has gone. */
    depth: { default: "2" },
  },
  read: (attributes) => attributes.integer("depth", "The depth", 0, DEEPEST),
  View: RipplesView,
});
