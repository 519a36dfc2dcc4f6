import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { WIDGETS } from "#widgets/catalogue.ts";
import { Builder } from "./view.tsx";

export default defineFigure({
  title: msg("Embed builder"),
  attributes: {
    /** The widget being set up. */
    widget: { default: "parity" },
    /** Its attributes, as a query string. */
    settings: {},
  },
  read: (attributes) => ({
    name: attributes.choice("widget", Object.keys(WIDGETS)),
    settings: attributes.read("settings", (text) => Object.fromEntries(new URLSearchParams(text))),
  }),
  View: Builder,
});
