import { BLANK, orderedBoard, play } from "#maths/sliding/board.ts";
import { readAllTiles, readTiles } from "#puzzles/proof-figures/numbers.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { faults } from "#readers/text/input-error.ts";
import { ThreesView } from "./view.tsx";

const goal = orderedBoard({ rows: 3, cols: 3 });
const TILES = goal.tiles.length - 1;

const fault = faults({ "blank-astray": msg("The moves must bring the blank home.") });

export default chapterFigure({
  title: msg("Solving a sliding puzzle by 3-cycles"),
  task: msg(
    "Tap three tiles to cycle them: a tile, the one in its home, and any other. Can you sort the board?",
  ),
  attributes: {
    /** The tiles at first. The blank is last. */
    start: { default: "5 8 1 6 7 2 3 4" },
    ...MOVES_ATTRIBUTE,
    /** The tiles chosen so far for the next 3-cycle. */
    chosen: {},
  },
  read(attributes) {
    const tiles = attributes.read("start", (text) => readAllTiles(text, TILES));
    const start = { ...goal, tiles: [...tiles, BLANK] };
    const moves = movesFrom(start, attributes);
    const board = play(start, moves);
    if (board.tiles[TILES] !== BLANK) throw fault("blank-astray");
    const chosen = attributes.read("chosen", (text) => readTiles(text, TILES, 2));
    return { goal, board, moves, chosen };
  },
  View: ThreesView,
});
