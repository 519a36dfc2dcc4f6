import type { Reference } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";

export default {
  summary: msg(
    "Searches every position of a puzzle, live, and draws how many lie at each distance from solved.",
  ),
  attributes: {
    puzzle: "The puzzle to search. A size or a goal alone means the sliding puzzle.",
    size: "For the sliding puzzle: rows by columns, up to 10 cells. Without a goal, 3x3.",
    goal: "For the sliding puzzle: the solved board. By default in order, blank last.",
    view: "The histogram, or the full table.",
    scale: "The histogram’s vertical scale.",
    compare: "Shows all three Bognar tables together.",
    depth: "Picks a bar, and shows a position of that depth.",
    nth: "Which position of the picked depth is shown, from 1.",
    replay: "Replays the search step by step: the depth that it has reached.",
  },
  results: {
    counts: "How many positions lie at each depth, from 0. While working, the depths found so far.",
    total: "The counts added up.",
    mean: "The mean depth of a position.",
  },
} satisfies Reference;
