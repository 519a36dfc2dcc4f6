import { orderedBoard } from "#maths/sliding/board.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { RoundTripView } from "./view.tsx";

const goal = orderedBoard({ rows: 4, cols: 4 });

export default chapterFigure({
  title: msg("Round trips of the 15 puzzle’s blank"),
  task: msg(
    "Slide the blank away and bring it back to its corner. How few tiles can such a trip move?",
  ),
  attributes: {
    ...MOVES_ATTRIBUTE,
    /** Offers the smallest loop, each way round. */
    turns: { flag: true },
  },
  read: (attributes) => ({
    goal,
    moves: movesFrom(goal, attributes),
    turns: attributes.flag("turns"),
  }),
  View: RoundTripView,
});
