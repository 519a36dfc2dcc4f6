import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { SOLUTIONS, WasteLedgerView } from "./view.tsx";

export default chapterFigure({
  title: msg("Wasted moves in a Jushbox swap"),
  task: msg(
    "Yellow and red must cross the dotted border. Every other move is waste. Play both solutions: which row saves moves?",
  ),
  attributes: {
    /** Whose swap to follow. */
    solution: { choices: SOLUTIONS, default: "article" },
    step: STEP,
  },
  read: (attributes) => ({
    solution: attributes.choice("solution", SOLUTIONS),
    step: attributes.step(),
  }),
  View: WasteLedgerView,
});
