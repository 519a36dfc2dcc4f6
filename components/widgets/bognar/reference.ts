import type { Reference } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";

export default {
  summary: msg(
    "The two-layer puzzle to play by gravity or with fingers, with its distance from solved, hints and guides.",
  ),
  attributes: {
    mode: "Whether pieces fall between the layers, or are pushed by hand.",
    position:
      "The colour on top (blue or red), then places 1 to 8 of the upper layer, “/”, and those of the lower: a piece’s number, “.” for an empty hole, “x” for a blocked one. Places run clockwise from the top left, seen from above with the lower layer upright.",
    moves:
      "Played from the position: R and L turn the upper layer, “/” flips the puzzle, and with fingers a digit pushes the piece in that place to the other layer.",
    step: "How many of the moves have been played. By default, all of them.",
    guide: "Shows the way home: by a shortest solution, or by the mode’s method.",
  },
  results: {
    position: "The position reached, in the notation of the attribute.",
    solved: "Whether it is solved, with either side up.",
    distance: "The fewest moves that solve it. With fingers only turns count.",
    solution: "A shortest solution from the position reached, in the notation of moves.",
    moveCount: "How many moves have been played, counted as for distance.",
  },
} satisfies Reference;
