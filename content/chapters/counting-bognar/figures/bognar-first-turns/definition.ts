import { FREE_PLAY, readFreePlay } from "#puzzles/bognar/attributes.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { FirstTurnsView } from "./view.tsx";

export default defineFigure({
  title: msg("Turn it, and turn it over"),
  attributes: FREE_PLAY,
  read: readFreePlay,
  View: FirstTurnsView,
});
