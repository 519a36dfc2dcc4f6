import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { TwoOrders } from "./view.tsx";

export default chapterFigure({
  title: msg("Two switches, made in either order"),
  task: msg("Each bracket switches the tiles in two places. Will the two boards end alike?"),
  attributes: {
    /** How many switches have been made. */
    step: STEP,
  },
  read: (attributes) => attributes.step(2),
  View: TwoOrders,
});
