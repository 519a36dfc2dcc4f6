import { quote } from "#words/quote.ts";
import { msg, type Words } from "#words/message.ts";
import { cleanText } from "./clean.ts";
import { faults } from "./input-error.ts";

// In each, `what` is a singular subject that no other word has to agree with.
const fault = faults({
  "not-whole": msg("{what} must be a whole number, and {typed} is not one."),
  "too-small": msg("{what} must be at least {min, number}, not {typed}."),
  "too-large": msg("{what} is {typed}, past the limit of {max, number}."),
  "not-a-choice": msg("{what} must be {others} or {last}, not {typed}."),
});

/** `1,000`, `1 000`, `1.000` or `1’000`, with one mark throughout. */
const GROUPED = /^[+-]?[1-9]\d{0,2}([,. '’])\d{3}(\1\d{3})*$/;

function trimmed(text: string): string {
  return cleanText(text).trim().replace(/;$/, "").trim();
}

/** The sign and digits of a whole number, however they are grouped. */
export function wholeNumber(typed: string): string | undefined {
  const number = typed.replace(/\.0{0,2}$|,0$/, "");
  const digits = GROUPED.test(number) ? number.replace(/[^\d-]/g, "") : number;
  return /^[+-]?\d+$/.test(digits) ? digits : undefined;
}

/** Reads a whole number from `min` to `max`. `what` starts the message: "The number of pieces". */
export function readInteger(text: string, what: Words, min: number, max: number): number {
  const typed = trimmed(text);
  const values = { what, min, max, typed: quote(typed) };
  const digits = wholeNumber(typed);
  if (!digits) throw fault("not-whole", values);
  const value = Number(digits);
  if (value < min) throw fault("too-small", values);
  if (value > max) throw fault("too-large", values);
  return value === 0 ? 0 : value;
}

/** Reads one of a few hyphenated words, however they are capitalised or spaced. */
export function readChoice<Choice extends string>(
  text: string,
  what: Words,
  choices: readonly Choice[],
): Choice {
  if (choices.includes(text as Choice)) return text as Choice;
  const typed = trimmed(text);
  const word = typed.toLowerCase().replace(/[\s_]+/g, "-");
  const choice = choices.find((candidate) => candidate === word);
  if (choice !== undefined) return choice;
  const others = choices.slice(0, -1).join(", ");
  throw fault("not-a-choice", { what, others, last: choices.at(-1)!, typed: quote(typed) });
}
