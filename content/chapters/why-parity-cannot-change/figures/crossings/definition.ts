import { readRow, ROW_ATTRIBUTES } from "#puzzles/proof-figures/row.tsx";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { CrossingsView } from "./view.tsx";

export default chapterFigure({
  title: msg("Inversions as crossing strings"),
  task: msg(
    "A string joins each tile to its home. Tap two tiles to switch them. How does the number of crossings change?",
  ),
  attributes: {
    ...ROW_ATTRIBUTES,
    /** Allows only tiles side by side to be switched. */
    neighbours: { flag: true },
  },
  read: (attributes) => ({ ...readRow(attributes), neighbours: attributes.flag("neighbours") }),
  View: CrossingsView,
});
