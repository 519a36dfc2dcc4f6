import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { msg } from "#words/message.ts";
import { GAPS, LargestOrder } from "./view.tsx";

export default chapterFigure({
  title: msg("The largest order of ten counters"),
  task: msg(
    "Tap a counter to end a cycle there, and again to join it up. How large can you make the order?",
  ),
  attributes: {
    /** A bit for each gap between counters, set where the row is cut. */
    cuts: { default: "8" },
  },
  read: (attributes) => attributes.integer("cuts", msg("The pattern of cuts"), 0, 2 ** GAPS - 1),
  View: LargestOrder,
});
