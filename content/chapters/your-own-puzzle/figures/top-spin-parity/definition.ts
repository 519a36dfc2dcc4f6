import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { msg } from "#words/message.ts";
import { FEWEST, MOST, TopSpinParity } from "./view.tsx";

export default chapterFigure({
  title: msg("Top-Spin, with more counters or fewer"),
  task: msg("Change the number of counters. When is one of the two moves odd?"),
  attributes: { counters: { default: "20", problem: true } },
  read: (attributes) => attributes.integer("counters", msg("The number of counters"), FEWEST, MOST),
  View: TopSpinParity,
});
