import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { BracketChoicesView, CAPACITY, STACKS } from "./view.tsx";

export default defineFigure<number[]>({
  title: msg("One term from each bracket"),
  attributes: {
    /** The power taken from the first bracket. */
    left: { default: "1" },
    /** The power taken from the second. */
    middle: { default: "3" },
    /** The power taken from the third. */
    right: { default: "0" },
  },
  read: (attributes) => STACKS.map((name) => attributes.integer(name, "The power", 0, CAPACITY)),
  View: BracketChoicesView,
});
