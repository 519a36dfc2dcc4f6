import { orderedBoard } from "#maths/sliding/board.ts";
import { readArrangement } from "#puzzles/proof-figures/numbers.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { TwoRulesView } from "./view.tsx";

const goal = orderedBoard({ rows: 4, cols: 4 });

export default defineFigure({
  title: msg("Two rules, side by side"),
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
