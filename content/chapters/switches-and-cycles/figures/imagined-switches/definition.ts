import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { ImaginedSwitches } from "./view.tsx";

export default defineFigure({
  title: msg("Sorting by switches"),
  attributes: {
    /** The pairs of cells switched so far: 2-8 3-10. */
    switches: {},
  },
  read: (attributes) =>
    attributes.read("switches", (text) =>
      [...text.matchAll(/\b(1[0-5]|\d)-(1[0-5]|\d)\b/g)].map(
        ([, a, b]) => [Number(a), Number(b)] as const,
      ),
    ),
  View: ImaginedSwitches,
});
