import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { CorrectionsView, MOST, type BoxSize } from "./view.tsx";

export default chapterFigure<BoxSize>({
  title: msg("Inclusion and exclusion, term by term"),
  task: msg(
    "In how many ways can the pieces be shared among the stacks? Each row overfills some stacks, and shares the rest freely.",
  ),
  attributes: {
    /** How many pieces. */
    pieces: { default: "27", problem: true },
    /** How many stacks. */
    stacks: { default: "9", problem: true },
    /** The most that a stack holds. */
    capacity: { default: "6", problem: true },
  },
  read: (attributes) => ({
    pieces: attributes.integer("pieces", msg("The number of pieces"), 1, MOST.pieces),
    stacks: attributes.integer("stacks", msg("The number of stacks"), 1, MOST.stacks),
    capacity: attributes.integer("capacity", msg("The capacity"), 1, MOST.capacity),
  }),
  View: CorrectionsView,
});
