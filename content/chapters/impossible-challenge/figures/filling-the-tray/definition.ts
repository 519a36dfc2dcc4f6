import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { FillingTheTray } from "./view.tsx";

export default chapterFigure({
  title: msg("The ways to fill a sliding puzzle’s tray"),
  task: msg(
    "Choose a tile for each cell in turn. The blank counts as a tile, 0. In how many ways can the tray be filled?",
  ),
  attributes: {
    /** The side of the tray. */
    side: { default: "4" },
    /** The tiles put in so far. */
    placed: {},
  },
  read(attributes) {
    const side = attributes.integer("side", msg("The side"), 2, 4);
    const named = attributes.read("placed", (text) => text.match(/\d+/g) ?? []).map(Number);
    return { side, placed: [...new Set(named)].filter((tile) => tile < side * side) };
  },
  View: FillingTheTray,
});
