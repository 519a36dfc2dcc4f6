import { fall } from "#maths/bognar/moves.ts";
import { SOLVED } from "#maths/bognar/position.ts";
import { readPosition } from "#readers/bognar/position.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { GalleryView } from "./view.tsx";

export default defineFigure({
  title: msg("Every layout"),
  attributes: {
    /** The position shown. */
    position: { default: writePosition(SOLVED) },
  },
  read: (attributes) => fall(attributes.read("position", readPosition)),
  View: GalleryView,
});
