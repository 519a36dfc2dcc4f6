import { orderedBoard } from "#maths/sliding/board.ts";
import { readTiles } from "#puzzles/proof-figures/numbers.ts";
import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { AnyThreeView } from "./view.tsx";

const goal = orderedBoard({ rows: 4, cols: 4 });

export default chapterFigure({
  title: msg("Cycling any three tiles by sliding"),
  task: msg(
    "Tap three tiles, then play. Each is to go to the home of the next, with no other tile disturbed.",
  ),
  attributes: {
    /** Up to three tiles. Each is to go to the next one's home. */
    tiles: {},
    /** How many of the slides have been made. */
    step: STEP,
  },
  read: (attributes) => ({
    goal,
    tiles: attributes.read("tiles", (text) => readTiles(text, goal.tiles.length - 1, 3)),
    step: attributes.step(),
  }),
  View: AnyThreeView,
});
