import { allLayouts, layoutKey } from "#maths/bognar/layouts.ts";
import { ORDERS } from "#maths/bognar/orders.ts";
import { COLOURS, SOLVED } from "#maths/bognar/position.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { DialsView, type Dials } from "./view.tsx";

const layouts = allLayouts();
const solved = layouts.findIndex((layout) => layoutKey(layout) === layoutKey(SOLVED)) + 1;

export default defineFigure<Dials>({
  title: msg("Dial any position"),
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
    layout: attributes.integer("layout", "The layout", 1, layouts.length),
    corners: attributes.integer("corners", "The order of the corners", 1, ORDERS.length),
    edges: attributes.integer("edges", "The order of the edges", 1, ORDERS.length),
    top: attributes.choice("top", COLOURS),
  }),
  View: DialsView,
});
