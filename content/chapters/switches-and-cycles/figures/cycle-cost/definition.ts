import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { CycleCost } from "./view.tsx";

export default chapterFigure({
  title: msg("How many switches sort a cycle?"),
  task: msg(
    "Each step switches one tile into its home. How many switches will the whole cycle take?",
  ),
  attributes: {
    /** How many tiles are in the cycle. */
    length: { default: "5" },
    /** How many switches have been made. */
    step: STEP,
  },
  read(attributes) {
    const length = attributes.integer("length", msg("The length"), 2, 8);
    return { length, step: attributes.step(length - 1) };
  },
  View: CycleCost,
});
