import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { CYCLE, WhoSitsWhere } from "./view.tsx";

export default defineFigure({
  title: msg("Following the tiles"),
  attributes: {
    /** How many tiles have been followed. */
    followed: { default: "0" },
  },
  read: (attributes) => attributes.integer("followed", "The number followed", 0, CYCLE.length),
  View: WhoSitsWhere,
});
