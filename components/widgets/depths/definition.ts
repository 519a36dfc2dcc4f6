import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { SCALES } from "../../depths/axes.ts";
import { readDepthsValue, VIEWS } from "./read.ts";
import { OFFERS, PUZZLE_NAMES } from "./sources/offers.ts";
import { DepthsView } from "./view.tsx";

export default defineWidget({
  title: msg("How far from solved"),
  attributes: {
    puzzle: {
      choices: PUZZLE_NAMES,
      default: PUZZLE_NAMES[0],
      problem: true,
    },
    size: {
      problem: true,
    },
    goal: {
      problem: true,
    },
    view: { choices: VIEWS, default: "chart" },
    scale: { choices: SCALES, default: "linear" },
    compare: { flag: true },
    depth: {},
    nth: { default: "1" },
    replay: {},
  },
  examples: [
    { title: msg("Bognar: solving by gravity"), attributes: {} },
    { title: msg("Bognar: the four hardest positions"), attributes: { scale: "log", depth: "20" } },
    { title: msg("Bognar: the three tables compared"), attributes: { compare: "true" } },
    {
      title: msg("Bognar: the finger search, slowly"),
      attributes: { puzzle: "bognar-fingers", scale: "log", replay: "0" },
    },
    { title: msg("One row of Jushbox"), attributes: { puzzle: "jushbox-row" } },
    { title: msg("The 3×3 sliding puzzle"), attributes: { puzzle: "sliding", size: "3x3" } },
    { title: msg("The 2×5 sliding puzzle"), attributes: { puzzle: "sliding", size: "2x5" } },
  ],
  opens: OFFERS.map(({ opens }) => opens),
  read: readDepthsValue,
  View: DepthsView,
});
