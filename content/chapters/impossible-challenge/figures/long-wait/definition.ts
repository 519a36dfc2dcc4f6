import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { LongWait } from "./view.tsx";

export default defineFigure({
  title: msg("How long to see them all"),
  attributes: {
    /** The side of the tray. */
    side: { default: "3" },
    /** Boards a second, as a power of ten. */
    speed: { default: "0" },
  },
  read: (attributes) => ({
    side: attributes.integer("side", "The side", 2, 5),
    speed: attributes.integer("speed", "The speed", 0, 9),
  }),
  View: LongWait,
});
