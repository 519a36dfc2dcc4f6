import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { CYCLE, WhoSitsWhere } from "./view.tsx";

export default chapterFigure({
  title: msg("Tracing a cycle on the 15 puzzle"),
  task: msg("Follow the tiles to build a bracket. A small number says whose home that cell is."),
  attributes: {
    /** How many tiles have been followed. */
    followed: { default: "0" },
  },
  read: (attributes) => attributes.integer("followed", msg("The number followed"), 0, CYCLE.length),
  View: WhoSitsWhere,
});
