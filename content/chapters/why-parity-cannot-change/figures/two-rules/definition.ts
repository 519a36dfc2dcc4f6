import { orderedBoard } from "#maths/sliding/board.ts";
import { readArrangement } from "#puzzles/proof-figures/numbers.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { TwoRulesView } from "./view.tsx";

const goal = orderedBoard({ rows: 4, cols: 4 });

export default chapterFigure({
  title: msg("Two solvability rules, side by side"),
  task: msg("Slide, switch or tip out the tiles. Can a board pass one test and fail the other?"),
  attributes: {
    /** The tiles in reading order, with 0 for the blank. */
    tiles: {},
  },
  read(attributes) {
    const tiles = attributes.optional("tiles", (text) => readArrangement(text, goal.tiles.length));
    return { goal, board: { ...goal, tiles: tiles ?? goal.tiles } };
  },
  View: TwoRulesView,
});
