import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { BracketProductView, STACKS } from "./view.tsx";

export default chapterFigure<number>({
  title: msg("Multiplying out the generating function of Jushbox"),
  task: msg(
    "Each bracket is a stack that holds up to 6 pieces. Multiply in all nine, and watch for the term that counts 27 pieces.",
  ),
  attributes: {
    /** How many are multiplied so far. */
    brackets: { default: "2" },
  },
  read: (attributes) => attributes.integer("brackets", msg("The number of brackets"), 0, STACKS),
  View: BracketProductView,
});
