import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { STEP } from "#runtime/attributes.ts";
import { msg } from "#words/message.ts";
import { ProductOfChoices, PUZZLES } from "./view.tsx";

export default chapterFigure({
  title: msg("Counting positions, one counter at a time"),
  task: msg("Each step keeps one more counter at home. Where can the next one still go?"),
  attributes: { puzzle: { choices: PUZZLES, default: "hexagon" }, step: STEP },
  read: (attributes) => ({ name: attributes.choice("puzzle", PUZZLES), step: attributes.step() }),
  View: ProductOfChoices,
});
