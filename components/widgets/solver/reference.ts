import type { Reference } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";

export default {
  summary: msg(
    "Solves any solvable board at once, row by row, and then searches for the shortest solution.",
  ),
  attributes: {
    board: "The tiles row by row, with 0 for the blank: `1 2 3 / 4 5 6 / 7 0 8`.",
    size: "Rows, then columns, up to 20x20. A board written in rows needs none.",
    goal: "The board to reach. By default, the tiles in order with the blank last.",
    route: "The solution to play: the shortest found, or the row-by-row method with its stages.",
    step: "How many of its moves have been played.",
    playing:
      "The solution that is being played, kept so that a link or a shorter find does not change it. Ignored unless it solves the board.",
  },
  results: {
    solvable: "Whether sliding can reach the goal.",
    moves:
      "The shortest solution found so far, as u, d, l and r, the way the blank travels. Null if there is none.",
    optimal: "Whether that solution is proved shortest.",
    lowerBound: "No solution has fewer moves than this. Null if there is no solution.",
  },
} satisfies Reference;
