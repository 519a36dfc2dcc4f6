import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { EvenTrap } from "./view.tsx";

export default chapterFigure({
  title: msg("Does an even count mean solvable?"),
  task: msg(
    "Under each board is the number of switches that would sort it. Can it be solved by sliding?",
  ),
  attributes: {
    /** A letter for each board: y, n, s for shown without a guess, or - for none of these. */
    guesses: {},
  },
  read: (attributes) => attributes.read("guesses", (text) => text),
  View: EvenTrap,
});
