import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SpacesView } from "./view.tsx";

export default defineFigure({
  title: msg("Following the two spaces"),
  attributes: {
    /** How many moves have been played. */
    step: { default: "0" },
  },
  read: (attributes) => attributes.integer("step", "The step", 0, 100),
  View: SpacesView,
});
