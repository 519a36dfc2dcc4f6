import { orderedBoard } from "#maths/sliding/board.ts";
import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { LinkedBlocksView, LONGEST_SIDE } from "./view.tsx";

export default chapterFigure({
  title: msg("A 3-cycle for every 2×2 block"),
  task: msg(
    "Step through the blocks. Faint arrows take the blank to each, and outlines mark tiles shared with earlier blocks.",
  ),
  attributes: {
    /** The number of rows. */
    rows: { default: "4" },
    /** The number of columns. */
    cols: { default: "4" },
    /** How many blocks have been visited. */
    step: STEP,
  },
  read: (attributes) => ({
    goal: orderedBoard({
      rows: attributes.integer("rows", msg("The number of rows"), 2, LONGEST_SIDE),
      cols: attributes.integer("cols", msg("The number of columns"), 2, LONGEST_SIDE),
    }),
    step: attributes.step(),
  }),
  View: LinkedBlocksView,
});
