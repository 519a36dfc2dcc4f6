import { readMoves } from "#readers/jushbox/read.ts";
import { readTask, TASK_ATTRIBUTES } from "#puzzles/jushbox/task.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { MatchingBoundView } from "./view.tsx";

export default defineFigure({
  title: msg("The matching bound"),
  attributes: {
    ...TASK_ATTRIBUTES,
    /** The moves made so far. */
    moves: {},
  },
  read(attributes) {
    const task = readTask(attributes);
    return { task, moves: attributes.read("moves", (text) => readMoves(text, task.start)) };
  },
  View: MatchingBoundView,
});
