import { MODES } from "#maths/bognar/moves.ts";
import { SOLVED } from "#maths/bognar/position.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { GUIDES, readGame } from "./read.ts";
import { BognarView } from "./view.tsx";

const SCRAMBLED = "blue .x1.52x6/.47.38xx";

export default defineWidget({
  title: msg("Bognar’s Brainteaser"),
  attributes: {
    mode: {
      choices: MODES,
      default: "gravity",
      problem: true,
    },
    position: {
      default: writePosition(SOLVED),
      problem: true,
    },
    moves: {},
    step: {},
    guide: {
      choices: GUIDES,
      default: "none",
    },
  },
  examples: [
    { title: msg("Solved"), attributes: {} },
    { title: msg("One of the four hardest"), attributes: { position: SCRAMBLED } },
    { title: msg("Out of gravity’s reach"), attributes: { position: "blue x.1x.478/..3256xx" } },
    { title: msg("Swapping just two edges"), attributes: { moves: "/L/LL/L/RLL/R/LR", step: "0" } },
    { title: msg("The gravity method"), attributes: { position: SCRAMBLED, guide: "method" } },
    {
      title: msg("The finger method"),
      attributes: { mode: "fingers", position: SCRAMBLED, guide: "method" },
    },
  ],
  read: readGame,
  View: BognarView,
});
