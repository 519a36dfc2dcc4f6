import { readFormula, type Formula } from "#cells/evaluate.ts";
import { writeValue, type Value } from "#cells/values/value.ts";
import { sortOf } from "#cells/sort.ts";
import { asLatin, cleanText } from "#readers/text/clean.ts";
import { faults, InputError } from "#readers/text/input-error.ts";
import { plainNumerals } from "#readers/text/numerals.ts";
import { msg } from "#words/message.ts";
import { quote } from "#words/quote.ts";

/* The one reader of what a pupil types where a number is asked for. */

/** Enough for 1000!, and the same on every device. */
export const ANSWER_STEPS = 200_000;
/** A count is whole, so 1.000 and 1,000 are both a thousand. */
const EITHER_MARK = ".,";

const fault = faults({
  "not-a-number": msg("{text} is not a number. Write it like 12, −0.5 or 3/4."),
  "which-bracket": msg("{text} could be {first} or {second}. Add brackets to say which."),
  "only-letters": msg("Write the formula with {names} and numbers alone, so not “{name}”."),
  "no-working": msg("Give just the answer, with no working and nothing after it."),
});

/** The faults whose advice is for someone who writes a cell. */
const NO_ARITHMETIC = /^(unknown|empty|write-instead|bad-definition)/;

export interface Reading {
  readonly value: Value;
  /** How it was read, for the person who typed it: `9!/2 = 181 440`. */
  readonly shown: string;
  /** Text that has this reading in every language. */
  readonly plain: string;
  /** Words that were passed over, to be quoted. */
  readonly leftOut?: string[];
}

/** What may name an answer: `a_n =`, `|σ| =`, `(pq)^-1 =`, `f(n) :=`. */
const LABEL = /^([(|]?\p{L}[\p{L}\d_{}()[\] *∘|]{0,12}(\^[-−{}\d]+|[⁻⁰¹²³⁴-⁹]+)? ?:?)?=(?!=|.*\n)/u;

/** Without a label before it, or a full stop after. */
export function bare(text: string): string {
  return cleanText(text)
    .trim()
    .replace(LABEL, "")
    .replace(/(?<!\.)[.;]$/, "");
}

/** Arithmetic as it is taught in other places: 90:2, Cyrillic х and С, C(10;2), 10C2, nCk, 2[n + 1]. */
function respelled(text: string, names: readonly string[]): string {
  const letters = (word: string): string =>
    !names.includes(word) && [...word].every((own) => names.includes(own))
      ? [...word].join(" ")
      : word;
  return (names.some((name) => name !== asLatin(name)) ? text : asLatin(text))
    .replace(/\b(\d+) ?([CP]) ?(\d+)\b/g, "$2($1, $3)")
    .replace(/(\b[a-z]|(?<![\p{L}^])\([^()]*\))([CP])(\d+|[a-z])\b/gu, "$2($1, $3)")
    .replace(/\b(?:c|binom(?:ial)?|comb|nCr)(?=\([^()]*[,;])/g, "C")
    .replace(/(?<=[:÷] *)\d+\/\d+/g, "($&)")
    .replace(/[:;]/g, (mark) => (mark === ":" ? "/" : ","))
    .replace(/(?!^\[[^[\]]*\]$)\[([^[\]]*)\]/g, "($1)")
    .replace(/(?<![\p{L}\\^])[a-z]{2,}(?![\p{L}])/gu, letters);
}

/** People mean either thing by 2^2n, so a formula must say which. */
export function checkPowers(text: string): void {
  const [typed, base, number, letter] =
    /([\p{L}\d!]+|\([^()]*\)) ?\^ ?(\d+)(\p{L})(?![\p{L} ]*\d|\p{L})/u.exec(text) ?? [];
  if (!typed) return;
  const [first, second] = [`(${base}^${number})${letter}`, `${base}^(${number}${letter})`];
  throw fault("which-bracket", { text: quote(typed), first, second });
}

/** A line of arithmetic, which can call nothing that would do a question for the pupil. */
export function readArithmetic(text: string, thousands: string, names: string[] = []): Formula {
  // In a cell this would start a comment, which must not pass unseen here.
  if (text.includes("#")) throw fault("not-a-number", { text: quote(text.trim()) });
  try {
    const plain = respelled(plainNumerals(bare(text), thousands), names);
    return readFormula(plain, { arithmetic: true, names });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (/[=≥]/.test(bare(text))) throw fault("no-working");
    if (names[0] && error.code.startsWith("unknown"))
      throw fault("only-letters", { names, name: error.values.name! });
    const isWords = !names[0] && NO_ARITHMETIC.test(error.code);
    throw isWords ? fault("not-a-number", { text: quote(text.trim()) }) : error;
  }
}

/** Thin spaces part the thousands, since no language takes those for anything else. */
export function spaced(reading: string): string {
  return reading
    .replace(/(\.\d+?)0+\b/g, "$1")
    .replace(/(?<![\d.])\d{5,}/g, (digits) => digits.replace(/\B(?=(\d{3})+$)/g, "\u202f"))
    .replaceAll("-", "−");
}

/** The number that `formula` came to, which was typed as `text`. */
export function numberFrom(text: string, { reading, isPlain }: Formula, value: Value): Reading {
  if (sortOf(value) !== "number") throw fault("not-a-number", { text: quote(text.trim()) });
  const worked = writeValue(value);
  // 2.375 could pass for thousands, so its fraction is shown beside it.
  const isClear = (isPlain && !/\.\d\d[1-9]0$/.test(reading)) || worked.length > 60;
  return { value, shown: spaced(isClear ? reading : `${reading} = ${worked}`), plain: reading };
}

export function readNumber(text: string): Reading {
  const formula = readArithmetic(text, EITHER_MARK);
  return numberFrom(text, formula, formula.value({}, { steps: ANSWER_STEPS }));
}
