import { expect, it } from "vitest";
import { respellingOf } from "#readers/permutation/rivals.ts";

it.each([
  ["(1, 3, 2)", ["[1, 3, 2]"]],
  ["p = (2 0 1)", ["p = [2, 0, 1]"]],
  ["Find the sign of (3,1,4,2)", ["Find the sign of [3,1,4,2]"]],
  ["s = (2,3,1), t = (1,3,2), st", ["s = [2,3,1], t = [1,3,2], st"]],
  ["(1 2 3 4)(2 1 4 3)", ["(1 2 3 4 / 2 1 4 3)"]],
  ["[(1,2,3), (1,2)(3,4)]", ["(1,2,3)", "(1,2)(3,4)"]],
])("%j has a rival", (text, texts) => expect(respellingOf(text)?.texts).toEqual(texts));

it.each([
  "(1 3 2)",
  "(1, 2, 3)",
  "(1, 4, 2)",
  "Permutation(0, 2, 1)",
  "(1,3,2)^2",
  "s = (1,2,3), t = (1,3,2), st",
  "[(1,2), (3,4)]",
  "(1 2 3) * (2 1 3)",
])("%j has none", (text) => expect(respellingOf(text)).toBeUndefined());
