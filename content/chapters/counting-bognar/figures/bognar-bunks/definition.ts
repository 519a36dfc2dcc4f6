import { COLOURS } from "#maths/bognar/position.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { BunksView } from "./view.tsx";

export default chapterFigure({
  title: msg("Bognar’s Brainteaser from the side"),
  task: msg(
    "Four of the puzzle’s places, cut open. Which piece will move when they are flipped over?",
  ),
  attributes: {
    /** The colour of the upper layer. */
    top: { default: "blue" },
  },
  read: (attributes) => attributes.choice("top", COLOURS),
  View: BunksView,
});
