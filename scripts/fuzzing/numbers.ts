import { readCapacities, readColours, readEdits, writeEdits } from "#readers/counting/read.ts";
import { range } from "#maths/lists.ts";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { pick, randomBelow } from "#maths/random.ts";
import { formatNumber } from "#words/format.ts";
import { readChoice, readInteger } from "#readers/text/scalars.ts";
import type { Target } from "./target.ts";

const integer: Target = {
  sample(random) {
    const value = randomBelow(pick([10, 1000, 1e6], random), random);
    const forms = [`${value}`, `0${value}`, `+${value}`, `${value}.0`, `${value};`];
    return { text: pick([...forms, formatNumber(value)], random), meaning: `${value}` };
  },
  read: (text) => `${readInteger(text, "The number", 0, 1e6)}`,
};

const choice: Target = {
  sample(random) {
    const meaning = pick(COMPOSE_ORDERS, random);
    const text = meaning.replaceAll("-", pick([..."-_ –"], random));
    return { text: pick([text, text.toUpperCase()], random), meaning };
  },
  read: (text) => readChoice(text, "The order", COMPOSE_ORDERS),
};

const list = (reader: (text: string) => number[]): Target => ({
  sample(random) {
    const counts = range(1 + randomBelow(6, random)).map(() => randomBelow(40, random));
    const text = counts.join(pick([",", ", ", " ", ";", "\t", "\n"], random));
    return { text: pick([text, `[${text}]`, `${text};`], random), meaning: counts.join(", ") };
  },
  takesWords: true,
  read: (text) => reader(text).join(", "),
});

const edits: Target = {
  sample(random) {
    const changes = range(randomBelow(4, random)).map((stacks) => ({
      pieces: randomBelow(30, random),
      stacks,
      value: BigInt(randomBelow(2000, random) - 500),
    }));
    const lines = changes.map(({ pieces, stacks, value }) => `N(${pieces}, ${stacks}) = ${value}`);
    const meaning = writeEdits(changes);
    return { text: pick([meaning, lines.join("\n")], random), meaning };
  },
  read: (text) => writeEdits(readEdits(text)),
};

export const NUMBERS = {
  integer,
  choice,
  colours: list(readColours),
  capacities: list(readCapacities),
  edits,
};
