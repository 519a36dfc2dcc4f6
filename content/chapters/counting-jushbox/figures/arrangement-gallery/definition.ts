import { readCapacities } from "#readers/counting/read.ts";
import { range } from "#maths/lists.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { GalleryView, MOST_PIECES, TALLEST, type Gallery } from "./view.tsx";

export default defineFigure<Gallery>({
  title: msg("Every arrangement of a small box"),
  attributes: {
    /** How many pieces. */
    pieces: { default: "4", problem: true },
    /** The three stacks’ capacities. */
    capacity: { default: "3", problem: true },
    /** Sorts the arrangements by their last stack. */
    sorted: { flag: true },
    /** Gives each stack’s capacity a slider. */
    adjustable: { flag: true },
  },
  read(attributes) {
    const listed = attributes.read("capacity", readCapacities);
    return {
      pieces: attributes.integer("pieces", "The number of pieces", 0, MOST_PIECES),
      capacities: range(3).map((stack) => Math.min(TALLEST, listed[stack] ?? listed.at(-1)!)),
      sorted: attributes.flag("sorted"),
      adjustable: attributes.flag("adjustable"),
    };
  },
  View: GalleryView,
});
