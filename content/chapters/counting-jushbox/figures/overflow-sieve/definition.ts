import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { STEPS } from "./sieve.ts";
import { SieveView } from "./view.tsx";

export default defineFigure<number>({
  title: msg("Taking away the overflows"),
  attributes: {
    /** How many corrections have been made. */
    step: { default: "0" },
  },
  read: (attributes) => attributes.integer("step", "The step", 0, STEPS.length - 1),
  View: SieveView,
});
