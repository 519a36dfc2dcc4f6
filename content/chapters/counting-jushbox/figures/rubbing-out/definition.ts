import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { MIXES, RubbingOutView, type RubbingOut } from "./view.tsx";

export default defineFigure<RubbingOut>({
  title: msg("From orders to colourings"),
  attributes: {
    /** The pieces’ colours. */
    mix: { choices: MIXES, default: "yyrr", problem: true },
    /** How many colours have lost their numbers. */
    step: { default: "0" },
  },
  read: (attributes) => ({
    mix: attributes.choice("mix", MIXES),
    step: attributes.integer("step", "The step", 0, 3),
  }),
  View: RubbingOutView,
});
