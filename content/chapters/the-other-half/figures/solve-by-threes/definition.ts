import { BLANK, orderedBoard, play } from "#maths/sliding/board.ts";
import { refuse } from "#readers/text/input-error.ts";
import { readTiles } from "#puzzles/proof-figures/numbers.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { ThreesView } from "./view.tsx";

const goal = orderedBoard({ rows: 3, cols: 3 });
const TILES = goal.tiles.length - 1;

export default defineFigure({
  title: msg("Solving by 3-cycles"),
  attributes: {
    /** The tiles at first. The blank is last. */
    start: { default: "5 8 1 6 7 2 3 4" },
    ...MOVES_ATTRIBUTE,
    /** The tiles chosen so far for the next 3-cycle. */
    chosen: {},
  },
  read(attributes) {
    const start = attributes.read("start", (text) => {
      const tiles = readTiles(text, TILES, TILES);
      if (tiles.length < TILES) refuse(`The board needs ${TILES} tiles.`);
      return { ...goal, tiles: [...tiles, BLANK] };
    });
    const moves = movesFrom(start, attributes);
    const board = play(start, moves);
    if (board.tiles[TILES] !== BLANK) refuse("The moves must bring the blank home.");
    const chosen = attributes.read("chosen", (text) => readTiles(text, TILES, 2));
    return { goal, board, moves, chosen };
  },
  View: ThreesView,
});
