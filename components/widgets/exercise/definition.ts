import { COUNT_LIMIT, KINDS, LEVELS, type Level } from "#exercises/kinds.ts";
import { readSeed } from "#exercises/seed.ts";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { defineWidget } from "#runtime/definition.ts";
import { msg } from "#words/message.ts";
import { ExerciseView, type Exercise } from "./view.tsx";

export default defineWidget<Exercise>({
  title: msg("Exercises"),
  attributes: {
    kind: {
      choices: KINDS,
      default: "solvable",
      problem: true,
    },
    level: {
      choices: LEVELS.map(String),
      default: "1",
      problem: true,
    },
    seed: {
      default: "1",
      problem: true,
    },
    count: {
      default: "5",
      problem: true,
    },
    "own-set": {
      flag: true,
      problem: true,
    },
    compose: {
      choices: COMPOSE_ORDERS,
      default: "left-to-right",
      problem: true,
    },
    question: { default: "1" },
  },
  examples: [
    { title: msg("Can it be solved?"), attributes: { kind: "solvable", level: "2" } },
    {
      title: msg("Cycles, a different set for each student"),
      attributes: { kind: "cycles", "own-set": "true" },
    },
    {
      title: msg("Products from right to left"),
      attributes: { kind: "product", level: "2", compose: "right-to-left" },
    },
    { title: msg("Gaps in N(p, s)"), attributes: { kind: "table" } },
    { title: msg("Flawed proofs"), attributes: { kind: "flaw", level: "3", count: "7" } },
  ],
  read(attributes) {
    const count = attributes.integer("count", "The number of questions", 1, COUNT_LIMIT);
    return {
      kind: attributes.choice("kind", KINDS),
      level: attributes.integer("level", "The level", 1, LEVELS.length) as Level,
      seed: attributes.read("seed", readSeed),
      count,
      isOwn: attributes.flag("own-set"),
      compose: attributes.choice("compose", COMPOSE_ORDERS),
      number: Math.min(
        count,
        attributes.integer("question", "The number of the question", 1, COUNT_LIMIT),
      ),
    };
  },
  View: ExerciseView,
});
