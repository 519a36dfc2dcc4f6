import { orderedBoard } from "#maths/sliding/board.ts";
import { readTiles } from "#puzzles/proof-figures/numbers.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { AnyThreeView } from "./view.tsx";

const goal = orderedBoard({ rows: 4, cols: 4 });

export default defineFigure({
  title: msg("Cycling any three tiles"),
  attributes: {
    /** Up to three tiles. Each is to go to the next one's home. */
    tiles: {},
    /** How many of the slides have been made. */
    step: { default: "0" },
  },
  read: (attributes) => ({
    goal,
    tiles: attributes.read("tiles", (text) => readTiles(text, goal.tiles.length - 1, 3)),
    step: attributes.integer("step", "The step", 0, Number.MAX_SAFE_INTEGER),
  }),
  View: AnyThreeView,
});
