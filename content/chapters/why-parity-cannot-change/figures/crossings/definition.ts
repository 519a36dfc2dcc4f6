import { readRow, ROW_ATTRIBUTES } from "#puzzles/proof-figures/row.tsx";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { CrossingsView } from "./view.tsx";

export default defineFigure({
  title: msg("Strings and their crossings"),
  attributes: {
    ...ROW_ATTRIBUTES,
    /** Allows only tiles side by side to be switched. */
    neighbours: { flag: true },
  },
  read: (attributes) => ({ ...readRow(attributes), neighbours: attributes.flag("neighbours") }),
  View: CrossingsView,
});
