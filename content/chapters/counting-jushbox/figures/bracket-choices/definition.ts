import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { BracketChoicesView, CAPACITY, STACKS } from "./view.tsx";

export default chapterFigure<number[]>({
  title: msg("A generating function: one term from each bracket"),
  task: msg(
    "Each bracket is a stack, and each power a height. Choose a term from each. In how many ways can you make the same product?",
  ),
  attributes: {
    /** The power taken from the first bracket. */
    left: { default: "1" },
    /** The power taken from the second. */
    middle: { default: "3" },
    /** The power taken from the third. */
    right: { default: "0" },
  },
  read: (attributes) =>
    STACKS.map((name) => attributes.integer(name, msg("The power"), 0, CAPACITY)),
  View: BracketChoicesView,
});
