import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { idsIn } from "./use-followed.ts";
import { CellView } from "./view.tsx";

const DEALS =
  "deals = [randomBoard(4, 4) for k in 1..1000]\ncount(b for b in deals if solvable(b))\nitem(deals, 1)";
const STACKS =
  "N(0, 0) = 1\nN(p, 0) = 0\nN(p, s) = sum(N(p - k, s - 1) for k in 0..6)\nplot(N(p, 9) for p in 0..54)\nN(27, 9)";

export default defineWidget({
  title: msg("Notebook cell"),
  attributes: {
    source: { default: DEALS, problem: true },
    seed: { default: "1" },
    compose: { choices: COMPOSE_ORDERS, default: "left-to-right", problem: true },
  },
  examples: [
    { title: msg("A thousand random boards"), attributes: { source: DEALS } },
    { title: msg("The last-stack rule"), attributes: { source: STACKS } },
    {
      title: msg("Two permutations"),
      attributes: { source: "p = (1 2 3)\nq = (3 4)\np * q\nq * p\norder(p * q)" },
    },
    {
      title: msg("The orders of all shuffles"),
      attributes: { source: "tally(order(p) for p in S(6))" },
    },
    {
      title: msg("A search of a small tray"),
      attributes: {
        source: "start = solvedBoard(2, 3)\nslides(start)\nplot(depths(start, slides))",
      },
    },
  ],
  isHeavy: true,
  awayFromPage: ({ source = "" }) =>
    idsIn(source).length > 0
      ? msg(
          "This cell follows another widget on this page, so by itself it would show an error. Share a picture of it, or put both in one step of a lesson.",
        )
      : undefined,
  read: (attributes) => ({
    source: attributes.read("source", (text) => text),
    seed: attributes.read("seed", (text) => text.trim()),
    compose: attributes.choice("compose", COMPOSE_ORDERS),
  }),
  View: CellView,
});
