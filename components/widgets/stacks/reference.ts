import type { Reference } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";

export default {
  summary: msg(
    "The table N(p, s) of ways to share pieces among stacks. Pick a cell to see its sum, or overwrite one and watch the change spread.",
  ),
  attributes: {
    pieces:
      "How many pieces, from 0 to 1,000. Without it they are the colours added up; without either, 27.",
    stacks: "How many stacks, from 0 to 200. Without it, a list of capacities gives them.",
    capacity:
      "The most pieces that a stack holds, up to 1,000. A list such as “6, 4, 2” gives each stack its own, and its last number serves for any further stacks.",
    colours:
      "How many pieces have each colour, such as “9,9,9”. They must add up to the pieces. Pieces given without colours are all alike.",
    edits: "Overwritten cells, each as pieces,stacks=value: “0,0=2; 5,3=10”.",
    cell: "The picked cell, pieces first: “27,9”. By default, the last.",
    filled:
      "Fills the table step by step: how many cells are done, down each column in turn, beyond column 0.",
    chart: "Plots the picked cell’s column.",
  },
  results: {
    arrangements:
      "The table’s last cell: the ways to share the pieces if they are all alike, as a decimal string. It follows any edits.",
    colourings: "The ways to colour one arrangement, as a decimal string.",
    positions: "Arrangements times colourings, as a decimal string.",
    edited: "How many cells of the table are overwritten. The counts are true when this is 0.",
  },
} satisfies Reference;
