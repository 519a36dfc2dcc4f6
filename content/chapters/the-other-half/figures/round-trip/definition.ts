import { orderedBoard } from "#maths/sliding/board.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { RoundTripView } from "./view.tsx";

const goal = orderedBoard({ rows: 4, cols: 4 });

export default defineFigure({
  title: msg("Round trips of the blank"),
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
