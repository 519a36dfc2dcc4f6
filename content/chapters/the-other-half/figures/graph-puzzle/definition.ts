import { orderedArrangement } from "#maths/graph-puzzle/graph.ts";
import { readArrangement, readNumbers } from "#puzzles/proof-figures/numbers.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { SHAPES, TRAYS, type Tray } from "./trays.ts";
import { GraphPuzzleView } from "./view.tsx";

export default chapterFigure({
  title: msg("A sliding puzzle on a graph"),
  task: msg(
    "Tap a tile next to the blank to slide it. Positions that sliding can join form a class. How many classes are there?",
  ),
  attributes: {
    /** The tray. */
    shape: { choices: SHAPES, default: "wilson" },
    /** Which of the tray's extra tracks are laid, counted from 0. */
    added: {},
    /** The tile on each spot, with 0 for the blank. */
    tiles: {},
  },
  read(attributes) {
    const tray: Tray = TRAYS[attributes.choice("shape", SHAPES)];
    const tiles = attributes.optional("tiles", (text) => readArrangement(text, tray.graph.spots));
    const added = attributes.read("added", (text) => readNumbers(text, msg("A track"), 0, 5));
    return {
      tray,
      tiles: tiles ?? orderedArrangement(tray.graph),
      added: [...new Set(added)].filter((index) => index < tray.extras.length),
    };
  },
  View: GraphPuzzleView,
});
