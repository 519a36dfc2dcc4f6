import { readCapacities } from "#readers/counting/read.ts";
import { range } from "#maths/lists.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { GalleryView, MOST_PIECES, TALLEST, type Gallery } from "./view.tsx";

export default chapterFigure<Gallery>({
  title: msg("Every way to stack pieces in three stacks"),
  task: msg(
    "The pieces all look alike, so only the heights matter. How many arrangements are there?",
  ),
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
      pieces: attributes.integer("pieces", msg("The number of pieces"), 0, MOST_PIECES),
      capacities: range(3).map((stack) => Math.min(TALLEST, listed[stack] ?? listed.at(-1)!)),
      sorted: attributes.flag("sorted"),
      adjustable: attributes.flag("adjustable"),
    };
  },
  View: GalleryView,
});
