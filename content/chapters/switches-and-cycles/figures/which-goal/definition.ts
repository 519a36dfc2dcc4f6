import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { GOALS, WhichGoal } from "./view.tsx";

export default chapterFigure({
  title: msg("The 14-15 board and four goals"),
  task: msg("Can this board be slid to the goal beside it? Try each goal."),
  attributes: {
    /** Which of the goals, from 0. */
    goal: { default: "0", problem: true },
  },
  read: (attributes) => attributes.integer("goal", msg("The goal"), 0, GOALS.length - 1),
  View: WhichGoal,
});
