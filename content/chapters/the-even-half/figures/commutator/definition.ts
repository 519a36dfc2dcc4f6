import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { STEP } from "#runtime/attributes.ts";
import { msg } from "#words/message.ts";
import { Commutator } from "./view.tsx";

export default chapterFigure({
  title: msg("Do, do, undo, undo"),
  task: msg("Make two moves, and undo them in the same order. Which counters fail to get home?"),
  attributes: {
    /** How many places the two moves have in common. */
    shared: { default: "1" },
    step: STEP,
  },
  read: (attributes) => ({
    shared: attributes.integer("shared", msg("The number of shared places"), 0, 2),
    step: attributes.step(4),
  }),
  View: Commutator,
});
