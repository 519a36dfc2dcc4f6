import { FIFTEEN } from "#maths/sliding/examples.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { PatternGroupsView } from "./view.tsx";

export default defineFigure({
  title: msg("Three easier puzzles"),
  attributes: {
    /** A 4×4 board. */
    board: { problem: true },
  },
  read: (attributes) =>
    attributes.optional("board", (text) => readBoard(text, FIFTEEN).board) ?? FIFTEEN,
  View: PatternGroupsView,
});
