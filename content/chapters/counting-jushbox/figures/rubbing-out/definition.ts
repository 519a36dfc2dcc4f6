import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { MIXES, RubbingOutView, type RubbingOut } from "./view.tsx";

export default chapterFigure<RubbingOut>({
  title: msg("From orders to colourings"),
  task: msg(
    "Step forward to rub out the numbers, a colour at a time. How many different lines are left?",
  ),
  attributes: {
    /** The pieces’ colours. */
    mix: { choices: MIXES, default: "yyrr", problem: true },
    /** How many colours have lost their numbers. */
    step: STEP,
  },
  read: (attributes) => ({
    mix: attributes.choice("mix", MIXES),
    step: attributes.step(),
  }),
  View: RubbingOutView,
});
