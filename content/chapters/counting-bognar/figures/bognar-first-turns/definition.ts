import { FREE_PLAY, readFreePlay } from "#puzzles/bognar/attributes.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { FirstTurnsView } from "./view.tsx";

export default chapterFigure({
  title: msg("Bognar’s Brainteaser: turn it and flip it"),
  task: msg("Turn the upper layer, flip the puzzle over, and turn again. Watch the pieces fall."),
  attributes: FREE_PLAY,
  read: readFreePlay,
  View: FirstTurnsView,
});
