import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { MethodLengthsView } from "./view.tsx";

export default chapterFigure({
  title: msg("Bognar’s Brainteaser: a method against the shortest solutions"),
  task: msg(
    "Each heap holds every position, by its number of moves. How much longer is a method that a person can learn?",
  ),
  View: MethodLengthsView,
});
