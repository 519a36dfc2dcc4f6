import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { LongWait } from "./view.tsx";

export default chapterFigure({
  title: msg("How long it takes to see every board"),
  task: msg(
    "How long would it take to see every board that sliding can reach? Change the tray, and then the speed.",
  ),
  attributes: {
    /** The side of the tray. */
    side: { default: "3" },
    /** Boards a second, as a power of ten. */
    speed: { default: "0" },
  },
  read: (attributes) => ({
    side: attributes.integer("side", msg("The side"), 2, 5),
    speed: attributes.integer("speed", msg("The speed"), 0, 9),
  }),
  View: LongWait,
});
