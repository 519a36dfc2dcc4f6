import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { STEP } from "#runtime/attributes.ts";
import { msg } from "#words/message.ts";
import { FillTheBrackets, TYPES } from "./view.tsx";

export default chapterFigure({
  title: msg("Counting the permutations of one cycle type"),
  task: msg("Step through the count. How many fillings of the brackets are the same permutation?"),
  attributes: { type: { choices: TYPES, default: "2-2" }, step: STEP },
  read: (attributes) => ({ type: attributes.choice("type", TYPES), step: attributes.step(3) }),
  View: FillTheBrackets,
});
