import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { ChainLinkView, LAST_STEP } from "./view.tsx";

export default chapterFigure({
  title: msg("One 3-cycle as the set-up for another"),
  task: msg(
    "Each 2×2 block can cycle three tiles. Step through, and follow tile 3 into the left block and out again.",
  ),
  attributes: {
    /** How many round trips have been made. */
    step: STEP,
  },
  read: (attributes) => attributes.step(LAST_STEP),
  View: ChainLinkView,
});
