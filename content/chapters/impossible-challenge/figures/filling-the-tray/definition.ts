import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { FillingTheTray } from "./view.tsx";

export default defineFigure({
  title: msg("Filling the tray"),
  attributes: {
    /** The side of the tray. */
    side: { default: "4" },
    /** The tiles put in so far. */
    placed: {},
  },
  read(attributes) {
    const side = attributes.integer("side", "The side", 2, 4);
    const named = attributes.read("placed", (text) => text.match(/\d+/g) ?? []).map(Number);
    return { side, placed: [...new Set(named)].filter((tile) => tile < side * side) };
  },
  View: FillingTheTray,
});
