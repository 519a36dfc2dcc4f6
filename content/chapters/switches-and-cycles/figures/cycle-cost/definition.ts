import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { CycleCost } from "./view.tsx";

export default defineFigure({
  title: msg("What a cycle costs"),
  attributes: {
    /** How many tiles are in the cycle. */
    length: { default: "5" },
    /** How many switches have been made. */
    step: { default: "0" },
  },
  read(attributes) {
    const length = attributes.integer("length", "The length", 2, 8);
    return { length, step: Math.min(length - 1, attributes.integer("step", "The step", 0, 7)) };
  },
  View: CycleCost,
});
