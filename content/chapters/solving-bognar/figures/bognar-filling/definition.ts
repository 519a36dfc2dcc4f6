import { missedLayouts } from "#maths/bognar/gravity-method.ts";
import { defineFigure } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { FillingView } from "./view.tsx";

export default defineFigure({
  title: msg("The layouts that step 3 misses"),
  attributes: {
    /** Which of them is shown. */
    layout: { default: "0" },
    /** How many moves have been played. */
    step: { default: "0" },
  },
  read(attributes) {
    const layouts = missedLayouts();
    return {
      layouts,
      index: attributes.integer("layout", "The layout", 0, layouts.length - 1),
      step: attributes.integer("step", "The step", 0, 100),
    };
  },
  View: FillingView,
});
