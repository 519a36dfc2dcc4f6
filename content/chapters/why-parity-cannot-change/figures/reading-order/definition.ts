import { orderedBoard } from "#maths/sliding/board.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { ReadingOrderView } from "./view.tsx";

export default chapterFigure({
  title: msg("What a slide does to the inversions"),
  task: msg(
    "The strip is the board in reading order. Slide sideways, then up or down. What happens to the inversions?",
  ),
  attributes: {
    /** The number of columns. */
    width: { default: "3" },
    ...MOVES_ATTRIBUTE,
  },
  read(attributes) {
    const goal = orderedBoard({
      rows: 3,
      cols: attributes.integer("width", msg("The width"), 2, 5),
    });
    return { goal, moves: movesFrom(goal, attributes) };
  },
  View: ReadingOrderView,
});
