import { COLOURS } from "#maths/bognar/position.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { BunksView } from "./view.tsx";

export default defineFigure({
  title: msg("Four places, seen from the side"),
  attributes: {
    /** The colour of the upper layer. */
    top: { default: "blue" },
  },
  read: (attributes) => attributes.choice("top", COLOURS),
  View: BunksView,
});
