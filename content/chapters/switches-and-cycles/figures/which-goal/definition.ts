import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { GOALS, WhichGoal } from "./view.tsx";

export default defineFigure({
  title: msg("One board, several goals"),
  attributes: {
    /** Which of the goals, from 0. */
    goal: { default: "0", problem: true },
  },
  read: (attributes) => attributes.integer("goal", "The goal", 0, GOALS.length - 1),
  View: WhichGoal,
});
