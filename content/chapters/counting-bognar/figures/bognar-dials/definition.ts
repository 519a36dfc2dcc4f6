import { allLayouts, layoutKey } from "#maths/bognar/layouts.ts";
import { ORDERS } from "#maths/bognar/orders.ts";
import { COLOURS, SOLVED } from "#maths/bognar/position.ts";
import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { DialsView, type Dials } from "./view.tsx";

const layouts = allLayouts();
const solved = layouts.findIndex((layout) => layoutKey(layout) === layoutKey(SOLVED)) + 1;

export default chapterFigure<Dials>({
  title: msg("Every position of Bognar’s Brainteaser, on four dials"),
  task: msg(
    "Each setting of the dials is a different position. Move one at a time. How many positions are there?",
  ),
  attributes: {
    /** Which layout, from 1. */
    layout: { default: String(solved) },
    /** Which order of the corners, from 1. */
    corners: { default: "1" },
    /** Which order of the edges, from 1. */
    edges: { default: "1" },
    /** The colour of the upper layer. */
    top: { default: "blue" },
  },
  read: (attributes) => ({
    layouts,
    layout: attributes.integer("layout", msg("The layout"), 1, layouts.length),
    corners: attributes.integer("corners", msg("The order of the corners"), 1, ORDERS.length),
    edges: attributes.integer("edges", msg("The order of the edges"), 1, ORDERS.length),
    top: attributes.choice("top", COLOURS),
  }),
  View: DialsView,
});
