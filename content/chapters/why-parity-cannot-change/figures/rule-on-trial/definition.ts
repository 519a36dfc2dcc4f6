import { GOALS, MISTAKES } from "#maths/sliding/mistaken-rules.ts";
import { MOVES_ATTRIBUTE, movesFrom } from "#puzzles/proof-figures/use-slides.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { TrialView } from "./view.tsx";

const TASKS = {
  "rows-forgotten": msg(
    "The rule: a board is solvable if it has an even number of inversions. Can you slide to a board that fools it?",
  ),
  "blank-counted": msg(
    "The rule: count the inversions with the blank as 0, add the rows below the blank if the width is even, and compare with the goal. Can you fool it?",
  ),
  "goal-ignored": msg(
    "The rule: a board is solvable if its inversions plus the rows below its blank are even. Does it work for this goal?",
  ),
};

export default chapterFigure({
  title: msg("A mistaken solvability rule on trial"),
  task: ({ mistake }) => TASKS[mistake],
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
