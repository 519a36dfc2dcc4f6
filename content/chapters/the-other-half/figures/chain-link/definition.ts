import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { ChainLinkView, LAST_STEP } from "./view.tsx";

export default defineFigure({
  title: msg("One 3-cycle as the set-up for another"),
  attributes: {
    /** How many round trips have been made. */
    step: { default: "0" },
  },
  read: (attributes) => attributes.integer("step", "The step", 0, LAST_STEP),
  View: ChainLinkView,
});
