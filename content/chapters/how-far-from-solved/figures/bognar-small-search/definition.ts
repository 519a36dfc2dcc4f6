import { msg } from "#words/message.ts";
import { STEP } from "#runtime/attributes.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { SmallSearchView } from "./view.tsx";

export default chapterFigure({
  title: msg("Breadth-first search along one-way arrows"),
  task: msg(
    "Step through the search from B, the solved layout. Does it find the same layouts forwards as backwards?",
  ),
  attributes: {
    /** With the arrows, or against them. */
    direction: { default: "forwards" },
    /** The depth reached. */
    step: STEP,
  },
  read: (attributes) => ({
    direction: attributes.choice("direction", ["forwards", "backwards"] as const),
    step: attributes.step(),
  }),
  View: SmallSearchView,
});
