import { readRow, ROW_ATTRIBUTES } from "#puzzles/proof-figures/row.tsx";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { SplitOrJoinView } from "./view.tsx";

export default chapterFigure({
  title: msg("What a switch does to the cycles"),
  task: msg(
    "An arrow leads from each tile to the one whose home it is in. Tap two tiles to switch them, and count the cycles.",
  ),
  attributes: ROW_ATTRIBUTES,
  read: readRow,
  View: SplitOrJoinView,
});
