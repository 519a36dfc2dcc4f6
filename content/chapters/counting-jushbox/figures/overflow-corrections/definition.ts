import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { CorrectionsView, MOST, type BoxSize } from "./view.tsx";

export default defineFigure<BoxSize>({
  title: msg("Inclusion and exclusion, term by term"),
  attributes: {
    /** How many pieces. */
    pieces: { default: "27", problem: true },
    /** How many stacks. */
    stacks: { default: "9", problem: true },
    /** The most that a stack holds. */
    capacity: { default: "6", problem: true },
  },
  read: (attributes) => ({
    pieces: attributes.integer("pieces", "The number of pieces", 1, MOST.pieces),
    stacks: attributes.integer("stacks", "The number of stacks", 1, MOST.stacks),
    capacity: attributes.integer("capacity", "The capacity", 1, MOST.capacity),
  }),
  View: CorrectionsView,
});
