import { orderedArrangement } from "#maths/graph-puzzle/graph.ts";
import { readArrangement, readNumbers } from "#puzzles/proof-figures/numbers.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SHAPES, TRAYS, type Tray } from "./trays.ts";
import { GraphPuzzleView } from "./view.tsx";

export default defineFigure({
  title: msg("A sliding puzzle on a graph"),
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
    const added = attributes.read("added", (text) => readNumbers(text, "A track", 0, 5));
    return {
      tray,
      tiles: tiles ?? orderedArrangement(tray.graph),
      added: [...new Set(added)].filter((index) => index < tray.extras.length),
    };
  },
  View: GraphPuzzleView,
});
