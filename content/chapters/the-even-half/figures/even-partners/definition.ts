import { factorial } from "#maths/counting/factorial.ts";
import { chapterFigure } from "#puzzles/proof-figures/define.tsx";
import { STEP } from "#runtime/attributes.ts";
import { msg } from "#words/message.ts";
import { EvenPartners } from "./view.tsx";

export default chapterFigure({
  title: msg("Every even row has an odd partner"),
  task: msg("Each step switches tiles 1 and 2 in one even row. Will any odd row be left over?"),
  attributes: { tiles: { default: "4" }, step: STEP },
  read(attributes) {
    const tiles = attributes.integer("tiles", msg("The number of tiles"), 2, 4);
    return { tiles, step: attributes.step(Number(factorial(tiles)) / 2) };
  },
  View: EvenPartners,
});
