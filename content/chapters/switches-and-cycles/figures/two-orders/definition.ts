import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { TwoOrders } from "./view.tsx";

export default defineFigure({
  title: msg("Two switches in two orders"),
  attributes: {
    /** How many switches have been made. */
    step: { default: "0" },
  },
  read: (attributes) => attributes.integer("step", "The step", 0, 2),
  View: TwoOrders,
});
