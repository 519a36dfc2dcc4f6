import { readNumbers } from "#puzzles/proof-figures/numbers.ts";
import { readRow, ROW_ATTRIBUTES } from "#puzzles/proof-figures/row.tsx";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { ROBOT_LIMIT, SortRowView } from "./view.tsx";

export default defineFigure({
  title: msg("Sorting a row by switches"),
  attributes: {
    ...ROW_ATTRIBUTES,
    /** How many switches each of the reader's finished tries took. */
    tries: {},
    /** How many robots have had a try. */
    robots: { default: "0" },
  },
  read: (attributes) => ({
    ...readRow(attributes),
    tries: attributes.read("tries", (text) => readNumbers(text, "A try", 0, 99_999)),
    robots: attributes.integer("robots", "The number of robots", 0, ROBOT_LIMIT),
  }),
  View: SortRowView,
});
