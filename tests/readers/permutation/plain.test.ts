import { expect, it } from "vitest";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { plainProduct } from "#readers/permutation/plain.ts";
import { readQuestion } from "#readers/permutation/question.ts";
import { readPermutation } from "#readers/permutation/read.ts";

const CYCLES = [
  "(1 2)",
  "(2 1)",
  "(2 3)",
  "(3 1 2)",
  "(4 5 6)",
  "(1 2 3 4)",
  "(12 7)",
  "(99 10 1)",
];
const longer = (texts: string[]) =>
  texts.flatMap((text) => CYCLES.flatMap((cycle) => [text + cycle, `${text} * ${cycle}`]));

it.each(COMPOSE_ORDERS)("reads plain products %s just as the full readers do", (compose) => {
  const names = new Map([["a", new Map()]]);
  for (const text of [...CYCLES, ...longer(CYCLES), ...longer(longer(CYCLES.slice(2, 5)))]) {
    const plain = plainProduct(text, compose);
    expect(plain, text).toEqual(readPermutation(text, { compose, names }));
    expect({ ...plain, definitions: [] }, text).toEqual(readQuestion(text, compose));
  }
});

it.each(["", "(123)", "(1 2 1)", "(0 1)", "(1 02)", "(1 2) * ", "(1 2)^2", "(1 2)\n(3 4)"])(
  "leaves %j to the full reader",
  (text) => expect(plainProduct(text)).toBeUndefined(),
);
