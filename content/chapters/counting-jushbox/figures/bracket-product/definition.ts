import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { BracketProductView, STACKS } from "./view.tsx";

export default defineFigure<number>({
  title: msg("Multiplying out the Jushbox’s brackets"),
  attributes: {
    /** How many are multiplied so far. */
    brackets: { default: "2" },
  },
  read: (attributes) => attributes.integer("brackets", "The number of brackets", 0, STACKS),
  View: BracketProductView,
});
