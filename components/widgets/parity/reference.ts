import type { Reference } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";

export default {
  summary: msg("Decides whether a sliding puzzle can be solved, and shows why, step by step."),
  attributes: {
    board: "The tiles row by row, with 0 for the blank: `1 2 3 / 4 5 6 / 7 0 8`.",
    size: "Rows, then columns, up to 20x20. A board written in rows needs none.",
    goal: "The board to reach. By default, the tiles in order with the blank last.",
    cycles:
      "The board as cycles: in (14 15), 14 sits where 15 belongs. The size is 4x4 unless given.",
    step: "How far the argument has got, from 0. Without it, it is shown finished.",
  },
  results: {
    rows: "The number of rows.",
    cols: "The number of columns.",
    board: "The tiles row by row, with 0 for the blank.",
    cycles: "The cycles, without fixed points. Each tile sits where the next belongs.",
    switches: "The fewest switches that reach the goal, with the blank counted as a tile.",
    blankDistance: "Rows plus columns between the blank and its cell in the goal.",
    solvable: "Whether sliding can reach the goal.",
  },
} satisfies Reference;
