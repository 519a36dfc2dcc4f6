import { fall } from "#maths/bognar/moves.ts";
import { SOLVED } from "#maths/bognar/position.ts";
import { readPosition } from "#readers/bognar/position.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { GalleryView } from "./view.tsx";

export default chapterFigure({
  title: msg("Every layout of Bognar’s Brainteaser"),
  task: msg(
    "Each small picture shows which holes are full. Pick one and make some moves. Which can gravity reach from solved?",
  ),
  attributes: {
    /** The position shown. */
    position: { default: writePosition(SOLVED) },
  },
  opens: ["bognar"],
  read: (attributes) => fall(attributes.read("position", readPosition)),
  View: GalleryView,
});
