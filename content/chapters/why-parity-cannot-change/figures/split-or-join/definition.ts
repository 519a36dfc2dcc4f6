import { readRow, ROW_ATTRIBUTES } from "#puzzles/proof-figures/row.tsx";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SplitOrJoinView } from "./view.tsx";

export default defineFigure({
  title: msg("A switch splits a cycle or joins two"),
  attributes: ROW_ATTRIBUTES,
  read: readRow,
  View: SplitOrJoinView,
});
