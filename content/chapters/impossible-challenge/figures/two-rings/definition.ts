import { readBoard } from "#readers/sliding/board.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { TwoRings } from "./view.tsx";

export default defineFigure({
  title: msg("Every board of the 2 by 2 puzzle"),
  attributes: {
    /** The board in play. */
    board: { default: "1 2 / 3 0" },
  },
  read: (attributes) =>
    attributes.read("board", (text) => readBoard(text, { rows: 2, cols: 2 }).board),
  View: TwoRings,
});
