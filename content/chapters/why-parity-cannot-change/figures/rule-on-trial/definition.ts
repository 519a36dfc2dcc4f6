import { GOALS, MISTAKES } from "#maths/sliding/mistaken-rules.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { TrialView } from "./view.tsx";

export default defineFigure({
  title: msg("A rule on trial"),
  attributes: {
    /** What the rule gets wrong. */
    mistake: { choices: MISTAKES, default: MISTAKES[0] },
    /** Puts the mistake right. */
    mended: { flag: true },
    ...MOVES_ATTRIBUTE,
  },
  read(attributes) {
    const mistake = attributes.choice("mistake", MISTAKES);
    const moves = movesFrom(GOALS[mistake], attributes);
    return { mistake, moves, mended: attributes.flag("mended") };
  },
  View: TrialView,
});
