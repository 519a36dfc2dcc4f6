import { FREE_PLAY, readFreePlay } from "#puzzles/bognar/attributes.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { OneWayView } from "./view.tsx";

export default defineFigure({
  title: msg("Find a move that cannot be undone"),
  attributes: FREE_PLAY,
  read: readFreePlay,
  View: OneWayView,
});
