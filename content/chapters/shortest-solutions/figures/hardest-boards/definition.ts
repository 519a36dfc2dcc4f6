import { readMoves } from "#readers/sliding/moves.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { GOAL, HardestView } from "./view.tsx";

export default defineFigure({
  title: msg("The hardest boards"),
  attributes: {
    /** The moves that make each board, with commas between boards. */
    scrambles: {},
    /** How many of those moves have been undone. */
    step: { default: "0" },
  },
  read: (attributes) => ({
    scrambles: attributes.read("scrambles", (text) =>
      text.split(",", 2).map((moves) => readMoves(moves, GOAL)),
    ),
    step: attributes.integer("step", "The step", 0, Number.MAX_SAFE_INTEGER),
  }),
  View: HardestView,
});
