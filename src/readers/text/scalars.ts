import { cleanText } from "./clean.ts";
import { formatNumber, listInWords, quote } from "#words/format.ts";
import { InputError } from "./input-error.ts";

/** Reads a whole number from `min` to `max`. `what` starts the message: "The number of pieces". */
export function readInteger(text: string, what: string, min: number, max: number): number {
  const typed = cleanText(text).trim().replace(/;$/, "").trim();
  if (!/^[+-]?(\d+|\d{1,3}([, ]\d{3})+)(\.0{0,2})?$/.test(typed)) {
    throw new InputError(`${what} must be a whole number, and ${quote(typed)} is not one.`);
  }
  const value = Number(typed.replace(/[, ]/g, ""));
  if (value < min) throw new InputError(`${what} must be at least ${min}, not ${quote(typed)}.`);
  if (value > max) {
    throw new InputError(`${what} is ${quote(typed)}, past the limit of ${formatNumber(max)}.`);
  }
  return value === 0 ? 0 : value;
}

/** Reads one of a few hyphenated words, however they are capitalised or spaced. */
export function readChoice<Choice extends string>(
  text: string,
  what: string,
  choices: readonly Choice[],
): Choice {
  const typed = cleanText(text).trim().replace(/;$/, "").trim();
  const word = typed.toLowerCase().replace(/[\s_]+/g, "-");
  const choice = choices.find((candidate) => candidate === word);
  if (choice === undefined) {
    throw new InputError(`${what} must be ${listInWords(choices, "or")}, not ${quote(typed)}.`);
  }
  return choice;
}
