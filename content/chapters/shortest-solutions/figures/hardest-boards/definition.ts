import { readMoves } from "#readers/sliding/moves.ts";
import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { GOAL, HardestView } from "./view.tsx";

export default chapterFigure({
  title: msg("The two hardest 3×3 boards"),
  task: msg("Play both shortest solutions at once, and watch the two blanks."),
  attributes: {
    /** The moves that make each board, with commas between boards. */
    scrambles: { default: "uulddlurrulldrrdllururddluurddl,llurrulddluurddruuldldrrulldrru" },
    /** How many of those moves have been undone. */
    step: STEP,
  },
  read: (attributes) => ({
    scrambles: attributes.read("scrambles", (text) =>
      text.split(",", 2).map((moves) => readMoves(moves, GOAL)),
    ),
    step: attributes.step(),
  }),
  View: HardestView,
});
