import { msg } from "#words/message.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { RingsView, type Choice } from "./view.tsx";

export default chapterFigure<Choice>({
  title: msg("Corner and edge layouts of Bognar’s Brainteaser"),
  task: msg(
    "Any corner layout goes with any edge layout. Turn the upper layer. How many layouts are there in all?",
  ),
  attributes: {
    /** Quarter turns of the blue layer. */
    turn: { default: "0" },
    /** Which corner layout is shown. */
    corners: { default: "4" },
    /** Which edge layout is shown. */
    edges: { default: "2" },
  },
  read: (attributes) => ({
    turn: attributes.integer("turn", msg("The angle"), 0, 3),
    corners: attributes.integer("corners", msg("The corner layout"), 0, 7),
    edges: attributes.integer("edges", msg("The edge layout"), 0, 7),
  }),
  View: RingsView,
});
