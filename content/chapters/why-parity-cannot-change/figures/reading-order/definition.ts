import { orderedBoard } from "#maths/sliding/board.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { ReadingOrderView } from "./view.tsx";

export default defineFigure({
  title: msg("A board read as one row"),
  attributes: {
    /** The number of columns. */
    width: { default: "3" },
    ...MOVES_ATTRIBUTE,
  },
  read(attributes) {
    const goal = orderedBoard({ rows: 3, cols: attributes.integer("width", "The width", 2, 5) });
    return { goal, moves: movesFrom(goal, attributes) };
  },
  View: ReadingOrderView,
});
