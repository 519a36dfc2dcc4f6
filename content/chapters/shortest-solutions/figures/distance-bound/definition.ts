import { readMoves } from "#readers/sliding/moves.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { DistanceView, START } from "./view.tsx";

export default defineFigure({
  title: msg("How far from home?"),
  attributes: {
    /** The moves made so far. */
    moves: {},
  },
  read: (attributes) => attributes.read("moves", (text) => readMoves(text, START)),
  View: DistanceView,
});
