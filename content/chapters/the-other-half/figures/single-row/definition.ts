import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { SingleRowView, START } from "./view.tsx";

export default chapterFigure({
  title: msg("The parity rule on a single row"),
  task: msg("Slide the tiles. Can you reach 1 2 3, with the blank on the right?"),
  attributes: MOVES_ATTRIBUTE,
  read: (attributes) => movesFrom(START, attributes),
  View: SingleRowView,
});
