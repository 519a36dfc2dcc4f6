import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { MethodLengthsView } from "./view.tsx";

export default defineFigure({
  title: msg("The method against the shortest solutions"),
  View: MethodLengthsView,
});
