import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SmallSearchView } from "./view.tsx";

export default defineFigure({
  title: msg("A search small enough to watch"),
  attributes: {
    /** With the arrows, or against them. */
    direction: { default: "forwards" },
    /** The depth reached. */
    step: { default: "0" },
  },
  read: (attributes) => ({
    direction: attributes.choice("direction", ["forwards", "backwards"] as const),
    step: attributes.integer("step", "The step", 0, 100),
  }),
  View: SmallSearchView,
});
