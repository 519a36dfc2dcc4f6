import { SEQUENCES } from "#maths/bognar/gravity-method.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SequencesView } from "./view.tsx";

export default defineFigure({
  title: msg("The six sequences"),
  attributes: {
    /** The method’s step, from 4 to 9. */
    sequence: { default: "4" },
    /** How many moves have been played. */
    step: { default: "0" },
  },
  read(attributes) {
    const chosen = attributes.integer("sequence", "The sequence", 4, 9);
    const sequence = SEQUENCES.find(({ number }) => number === chosen)!;
    const step = Math.min(sequence.moves.length, attributes.integer("step", "The step", 0, 100));
    return { ...sequence, step };
  },
  View: SequencesView,
});
