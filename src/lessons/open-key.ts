import { absolute, compareExact, subtract, type Exact } from "#cells/values/numbers.ts";
import { sameValue, writeValue, type Value } from "#cells/values/value.ts";
import type { Reading } from "#exercises/arithmetic.ts";
import type { Mark } from "#exercises/question.ts";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { attempt, outcomeOf } from "#readers/text/attempt.ts";
import { InputError } from "#readers/text/input-error.ts";
import { readChoice } from "#readers/text/scalars.ts";
import { msg } from "#words/message.ts";
import { quote } from "#words/quote.ts";
import type { Ask, Option, Placed } from "./ask.ts";
import { faultAt, refusal, type Fault } from "./faults.ts";
import type { Field } from "./fields.ts";
import {
  OPEN_FORMS,
  readAnswer,
  readExpression,
  readKey,
  readRange,
  shapeLike,
  type Shape,
} from "./open-answer.ts";

/* The key of an open question: how it is stated, what is wrong with it, and what it says of an answer. */

function faultsIn(line: number, read: () => unknown): Fault[] {
  const outcome = outcomeOf(read);
  return outcome instanceof InputError ? [{ line, code: outcome.code, words: outcome.words }] : [];
}

/** Which form an ask has, and how its answers are read. */
export function readShape(
  fields: readonly Field[],
  options: readonly Placed[],
  lang?: string,
): { shape: Shape; faults: Fault[] } {
  const faults: Fault[] = [];
  const field = (name: string): Field | undefined => fields.find((own) => own.name === name);
  function choice<Word extends string>(name: string, words: readonly Word[]): Word | undefined {
    const { value, line = 0 } = field(name) ?? {};
    let word: Word | undefined;
    if (value) faults.push(...faultsIn(line, () => (word = readChoice(value, quote(name), words))));
    return word;
  }
  const settings = {
    lang,
    range: field("for")?.value,
    isDigits: choice("digits", ["true", "false"]) === "true",
    compose: choice("compose", COMPOSE_ORDERS),
  };
  const key = options.find(({ name, isRight }) => isRight && name !== "right");
  const [first, second] = options;

  function shapeOf(): Shape {
    if (field("form")) {
      const ofPermutations = Boolean(choice("of", ["permutations"]));
      return { ...settings, form: choice("form", OPEN_FORMS) ?? "number", ofPermutations };
    }
    const form = OPEN_FORMS.find((own) => own === key?.name);
    if (key || field("check")) return shapeLike(settings, key?.text ?? "", form);
    const number = { ...settings, form: "number" as const };
    const isLoneNumber = first?.isRight && !second && attempt(() => readAnswer(number, first.text));
    return isLoneNumber ? number : { form: first ? "choices" : "words" };
  }
  return { shape: shapeOf(), faults };
}

/** The lines that tell a pupils' copy how to read an answer. */
export function shapeFields({ form, range, isDigits, ofPermutations }: Shape): [string, string][] {
  const fields = {
    form,
    of: ofPermutations && "permutations",
    for: range,
    digits: isDigits && "true",
  };
  return Object.entries(fields).filter((field): field is [string, string] => Boolean(field[1]));
}

const keys = new WeakMap<Option, Reading>();

/** Worked out once, however many answers it marks. */
function keyOf(ask: Ask, option: Option): Reading {
  if (!keys.has(option)) keys.set(option, readKey(ask, option.text));
  return keys.get(option)!;
}

/** An option as it was read: `C(16, 6) = 8008`. */
export function shownKey(ask: Ask, option: Option): string {
  const { text } = option;
  const reading = attempt(() => keyOf(ask, option));
  // The last of several lines says nothing without the others.
  if (!reading || !text.includes("\n")) return reading?.shown ?? text;
  return ask.form === "formula" ? text.replaceAll("\n", "; ") : reading.shown.replace(/.* = /, "");
}

/** An option as a pupil might type it. */
export function typedKey(ask: Ask, option: Option): string {
  const value = attempt(() => keyOf(ask, option).value);
  return value === undefined || ask.form === "formula" ? option.text : writeValue(value);
}

const marginOf = (ask: Ask): Exact =>
  absolute(readKey({ ...ask, form: "number" }, ask.within!).value as Exact);

function passes(ask: Ask, answer: Value): boolean {
  const settings = { compose: ask.compose };
  const truth = readExpression(ask.check!, ask, ["answer"]).value({ answer }, settings);
  if (typeof truth !== "boolean") throw refusal("not-a-check");
  return truth;
}

function gives(ask: Ask, value: Value, option: Option): boolean {
  if (ask.check !== undefined && option.isRight) {
    try {
      return passes(ask, value);
    } catch (error) {
      // A list that is too short for the check fails it, but one that takes too long may not.
      if (!(error instanceof InputError) || error.code === "steps") throw error;
      return false;
    }
  }
  const key = keyOf(ask, option).value;
  if (!ask.within || ask.form !== "number") return sameValue(value, key);
  return compareExact(absolute(subtract(value as Exact, key as Exact)), marginOf(ask)) <= 0;
}

function optionFor(ask: Ask, answer: string): Option | undefined {
  const { value } = readAnswer(ask, answer);
  const rightFirst = ask.options.toSorted((a, b) => Number(b.isRight) - Number(a.isRight));
  return rightFirst.find((option) => gives(ask, value, option));
}

export function openOption(ask: Ask, answer: string): Option | undefined {
  return attempt(() => optionFor(ask, answer));
}

export function markOpen(ask: Ask, answer: string): Mark {
  if (answer.trim() === "") {
    const feedback = ask.form === "number" ? msg("Type a number.") : msg("Type an answer.");
    return { verdict: "unread", feedback };
  }
  try {
    const option = optionFor(ask, answer);
    if (!ask.hasKey) return { verdict: "unmarked", feedback: "" };
    return { verdict: option?.isRight ? "right" : "wrong", feedback: option?.feedback ?? "" };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // An answer that was read, but that the check cannot finish with, is for the teacher to judge.
    const isRead = attempt(() => readAnswer(ask, answer));
    return { verdict: isRead ? "unmarked" : "unread", feedback: error.words };
  }
}

/** Only the faults of the first kind that it has, since the later ones follow from those. */
export function checkOpen(ask: Ask, placed: readonly Placed[], fields: readonly Field[]): Fault[] {
  const lineOf = (name: string): number | undefined =>
    fields.find((own) => own.name === name)?.line;
  const [right, second] = placed.filter(({ isRight }) => isRight);
  const start = right?.line ?? fields[0]!.line;
  const each = (check: (option: Option, own: Placed) => unknown): Fault[] =>
    placed.flatMap((own, at) => faultsIn(own.line, () => check(ask.options[at]!, own)));

  if (second)
    return [faultAt(second.line, "two-keys", { first: right!.name, second: second.name })];
  const isExample = right?.name === "example";
  if (ask.check !== undefined && !isExample) return [faultAt(lineOf("check")!, "no-example")];
  if (isExample && !ask.check) return [faultAt(lineOf("check") ?? start, "no-check")];
  const kinds = [
    () => (ask.form === "formula" ? faultsIn(lineOf("for") ?? start, () => readRange(ask)) : []),
    () =>
      each((option, { name }) => {
        if (option.text) return keyOf(ask, option);
        throw refusal(
          name === "example" ? "no-example" : ask.form === "number" ? "no-number" : "no-answer",
        );
      }),
    () => (ask.within ? faultsIn(lineOf("within")!, () => marginOf(ask)) : []),
    () => {
      const example = ask.options.find(({ isRight }) => isRight)!;
      return !isExample
        ? []
        : faultsIn(lineOf("check")!, () => {
            if (passes(ask, keyOf(ask, example).value)) return;
            throw refusal("example-fails", { text: quote(example.text) });
          });
    },
    () =>
      each((option) => {
        const key = ask.options.find(({ isRight }) => isRight);
        if (!key || option.isRight || !gives(ask, keyOf(ask, option).value, key)) return;
        throw refusal("wrong-is-right", { text: quote(option.text) });
      }),
  ];
  return kinds.reduce<Fault[]>((found, kind) => (found[0] ? found : kind()), []);
}
