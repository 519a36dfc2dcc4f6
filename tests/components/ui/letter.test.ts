import { expect, it } from "vitest";
import { letterOf } from "#ui/play/letter.ts";

it.each([
  ["a Ukrainian keyboard", "к", "KeyR", "r"],
  ["a German one", "Z", "KeyY", "z"],
  ["a Spanish one", "/", "Digit7", "/"],
])("finds the letter on %s", (_, key, code, letter) => {
  expect(letterOf({ key, code } as KeyboardEvent)).toBe(letter);
});
