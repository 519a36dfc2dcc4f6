import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { RingsView, type Choice } from "./view.tsx";

export default defineFigure<Choice>({
  title: msg("Corner layouts and edge layouts"),
  attributes: {
    /** Quarter turns of the blue layer. */
    turn: { default: "0" },
    /** Which corner layout is shown. */
    corners: { default: "4" },
    /** Which edge layout is shown. */
    edges: { default: "2" },
  },
  read: (attributes) => ({
    turn: attributes.integer("turn", "The turn", 0, 3),
    corners: attributes.integer("corners", "The corner layout", 0, 7),
    edges: attributes.integer("edges", "The edge layout", 0, 7),
  }),
  View: RingsView,
});
