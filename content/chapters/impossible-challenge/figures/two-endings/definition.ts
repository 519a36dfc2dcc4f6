import { readBoard } from "#readers/sliding/board.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { TwoEndings } from "./view.tsx";

export default defineFigure({
  title: msg("A game with two endings"),
  attributes: {
    /** The board in play. */
    board: { default: "4 1 3 / 8 2 6 / 0 5 7" },
    /** Whether this game has reached its ending. */
    finished: { flag: true },
  },
  read: (attributes) => ({
    board: attributes.read("board", (text) => readBoard(text, { rows: 3, cols: 3 }).board),
    finished: attributes.flag("finished"),
  }),
  View: TwoEndings,
});
