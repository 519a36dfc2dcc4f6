import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { READINGS, ReadBackwards } from "./view.tsx";

export default chapterFigure({
  title: msg("Which way does a cycle’s bracket read?"),
  task: msg("This bracket lists the tiles that are not at home on one of the two boards."),
  attributes: {
    /** The reading that was chosen. */
    chosen: { choices: READINGS },
  },
  read: (attributes) =>
    attributes.has("chosen") ? attributes.choice("chosen", READINGS) : undefined,
  View: ReadBackwards,
});
