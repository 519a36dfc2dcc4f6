import { orderedBoard } from "#maths/sliding/board.ts";
import { conjugate, TURN } from "#maths/sliding/round-trips.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { ConjugationView } from "./view.tsx";

const goal = orderedBoard({ rows: 4, cols: 4 });

export default defineFigure({
  title: msg("Set up, turn, undo"),
  attributes: {
    ...MOVES_ATTRIBUTE,
    /** How many of the moves were the set-up, once it is over. */
    "set-up": {},
  },
  read(attributes) {
    const moves = movesFrom(goal, attributes);
    const count = attributes.has("set-up")
      ? attributes.integer("set-up", "The set-up’s length", 0, Number.MAX_SAFE_INTEGER)
      : moves.length;
    const setUp = moves.slice(0, count);
    // Moves that are not this set-up's turn and undoing can only be more set-up.
    return { goal, moves, setUp: conjugate(setUp, TURN).startsWith(moves) ? setUp : moves };
  },
  View: ConjugationView,
});
