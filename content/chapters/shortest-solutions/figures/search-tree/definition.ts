import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SearchTreeView } from "./view.tsx";

export default defineFigure({
  title: msg("A search that turns back"),
  attributes: {
    /** How many boards have been tried. */
    step: { default: "0" },
  },
  read: (attributes) => attributes.integer("step", "The step", 0, Number.MAX_SAFE_INTEGER),
  View: SearchTreeView,
});
