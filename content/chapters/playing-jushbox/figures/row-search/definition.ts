import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { RowSearchView } from "./view.tsx";

export default defineFigure({
  title: msg("Searching one row"),
  attributes: {
    /** How far the search has gone. */
    depth: { default: "0" },
  },
  read: (attributes) => attributes.integer("depth", "The depth", 0, 1000),
  View: RowSearchView,
});
