import type { Reference } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";

export default {
  summary: msg(
    "Multiplies, inverts and draws permutations, finds their parity and order, and follows each point through a product.",
  ),
  attributes: {
    value:
      "A permutation or a product: cycles, powers, a one-line list, a two-line array, or the output of GAP, Sage, SymPy or Mathematica. Definitions may come first, as in `s = (1 2 3), t = (3 4), s t s^-1`, and letters may be points.",
    compose: "Which factor of a product acts first. The sign ∘ always works right to left.",
    view: "Everything, or just one of the arrow diagram, the string diagram, the factoring into switches, the working and the written forms.",
    step: "How many points have been followed, one by one. At 0 the whole answer shows.",
  },
  results: {
    cycles:
      "The cycles, each from its smallest point, without the points that stay put. Letters are strings.",
    parity: "`even` or `odd`.",
    sign: "1 or −1.",
    cycleType: "The cycles’ lengths, longest first, without the points that stay put.",
    order: "How many repeats bring every point home, as a decimal string.",
    switches: "The fewest switches that make the permutation.",
    inversions: "How many pairs of the one-line form have the larger number first.",
  },
} satisfies Reference;
