import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { SpacesView } from "./view.tsx";

export default chapterFigure({
  title: msg("Where the odd swap hides in Bognar’s Brainteaser"),
  task: msg("These moves swap just two pieces. Play them, and follow the empty holes A and B."),
  attributes: {
    /** How many moves have been played. */
    step: STEP,
  },
  read: (attributes) => attributes.step(),
  View: SpacesView,
});
