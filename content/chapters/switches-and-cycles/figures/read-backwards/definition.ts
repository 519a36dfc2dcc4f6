import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { READINGS, ReadBackwards } from "./view.tsx";

export default defineFigure({
  title: msg("Which way does a bracket read?"),
  attributes: {
    /** The reading that was chosen. */
    chosen: { choices: READINGS },
  },
  read: (attributes) =>
    attributes.has("chosen") ? attributes.choice("chosen", READINGS) : undefined,
  View: ReadBackwards,
});
