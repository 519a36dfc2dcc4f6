import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { EvenTrap } from "./view.tsx";

export default defineFigure({
  title: msg("Does even mean solvable?"),
  attributes: {
    /** A letter for each board: y, n, or - for no guess yet. */
    guesses: {},
  },
  read: (attributes) => attributes.read("guesses", (text) => text),
  View: EvenTrap,
});
