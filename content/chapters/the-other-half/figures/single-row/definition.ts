import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SingleRowView, START } from "./view.tsx";

export default defineFigure({
  title: msg("The rule in a single row"),
  attributes: MOVES_ATTRIBUTE,
  read: (attributes) => movesFrom(START, attributes),
  View: SingleRowView,
});
