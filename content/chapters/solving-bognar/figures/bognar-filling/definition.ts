import { missedLayouts } from "#maths/bognar/gravity-method.ts";
import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { FillingView } from "./view.tsx";

export default chapterFigure({
  title: msg("Filling the empty places in Bognar’s Brainteaser"),
  task: msg("Pick a layout and play the moves. Watch the spare piece ride to the empty place."),
  attributes: {
    /** Which of them is shown. */
    layout: { default: "0" },
    /** How many moves have been played. */
    step: STEP,
  },
  read(attributes) {
    const layouts = missedLayouts();
    return {
      layouts,
      index: attributes.integer("layout", msg("The layout"), 0, layouts.length - 1),
      step: attributes.step(),
    };
  },
  View: FillingView,
});
