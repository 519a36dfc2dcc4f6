import { SEQUENCES } from "#maths/bognar/gravity-method.ts";
import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { SequencesView } from "./view.tsx";

export default chapterFigure({
  title: msg("Six sequences that solve Bognar’s Brainteaser"),
  task: msg(
    "Choose a step of the method, and play its sequence. The arrows show where the pieces go.",
  ),
  attributes: {
    /** The method’s step, from 4 to 9. */
    sequence: { default: "4" },
    /** How many moves have been played. */
    step: STEP,
  },
  read(attributes) {
    const chosen = attributes.integer("sequence", msg("The sequence"), 4, 9);
    const sequence = SEQUENCES.find(({ number }) => number === chosen)!;
    const step = attributes.step(sequence.moves.length);
    return { ...sequence, step };
  },
  View: SequencesView,
});
