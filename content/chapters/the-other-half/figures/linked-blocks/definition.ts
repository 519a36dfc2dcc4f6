import { orderedBoard } from "#maths/sliding/board.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { LinkedBlocksView, LONGEST_SIDE } from "./view.tsx";

export default defineFigure({
  title: msg("A 3-cycle for every block"),
  attributes: {
    /** The number of rows. */
    rows: { default: "4" },
    /** The number of columns. */
    cols: { default: "4" },
    /** How many blocks have been visited. */
    step: { default: "0" },
  },
  read: (attributes) => ({
    goal: orderedBoard({
      rows: attributes.integer("rows", "The number of rows", 2, LONGEST_SIDE),
      cols: attributes.integer("cols", "The number of columns", 2, LONGEST_SIDE),
    }),
    step: attributes.integer("step", "The step", 0, Number.MAX_SAFE_INTEGER),
  }),
  View: LinkedBlocksView,
});
