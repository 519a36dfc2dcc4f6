import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { STEPS } from "./sieve.ts";
import { SieveView } from "./view.tsx";

export default chapterFigure<number>({
  title: msg("Inclusion and exclusion, in pictures"),
  task: msg(
    "Six pieces go in three stacks that hold two each. Red pieces overflow. Each number says how often that sharing has been counted.",
  ),
  attributes: {
    /** How many corrections have been made. */
    step: STEP,
  },
  read: (attributes) => attributes.step(STEPS.length - 1),
  View: SieveView,
});
