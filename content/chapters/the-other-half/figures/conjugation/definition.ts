import { orderedBoard } from "#maths/sliding/board.ts";
import { conjugate, TURN } from "#maths/sliding/round-trips.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { ConjugationView } from "./view.tsx";

const goal = orderedBoard({ rows: 4, cols: 4 });

export default chapterFigure({
  title: msg("Set up, turn, undo: conjugation on the 15 puzzle"),
  task: msg(
    "Slide some tiles to make a set-up. A turn takes the blank round a 2×2 block. What is left when the set-up is undone?",
  ),
  attributes: {
    ...MOVES_ATTRIBUTE,
    /** How many of the moves were the set-up, once it is over. */
    "set-up": {},
  },
  read(attributes) {
    const moves = movesFrom(goal, attributes);
    const count = attributes.has("set-up")
      ? attributes.integer("set-up", msg("The set-up’s length"), 0, Number.MAX_SAFE_INTEGER)
      : moves.length;
    const setUp = moves.slice(0, count);
    // Moves that are not this set-up's turn and undoing can only be more set-up.
    return { goal, moves, setUp: conjugate(setUp, TURN).startsWith(moves) ? setUp : moves };
  },
  View: ConjugationView,
});
