import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { ImaginedSwitches } from "./view.tsx";

export default chapterFigure({
  title: msg("Sorting a 15 puzzle by switches"),
  task: msg(
    "Put the tiles in order by switching any two. A small number says whose home that cell is.",
  ),
  attributes: {
    /** The pairs of cells switched so far: 2-8 3-10. */
    switches: {},
  },
  read: (attributes) =>
    attributes.read("switches", (text) =>
      [...text.matchAll(/\b(1[0-5]|\d)-(1[0-5]|\d)\b/g)].map(
        ([, a, b]) => [Number(a), Number(b)] as const,
      ),
    ),
  View: ImaginedSwitches,
});
