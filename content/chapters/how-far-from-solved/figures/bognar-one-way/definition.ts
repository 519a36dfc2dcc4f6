import { FREE_PLAY, readFreePlay } from "#puzzles/bognar/attributes.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { OneWayView } from "./view.tsx";

export default chapterFigure({
  title: msg("A one-way move in Bognar’s Brainteaser"),
  task: msg("Find a move that no single move will undo."),
  attributes: FREE_PLAY,
  read: readFreePlay,
  View: OneWayView,
});
