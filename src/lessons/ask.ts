import type { Answers, Mark, Question } from "#exercises/question.ts";
import { quote } from "#words/quote.ts";
import { msg } from "#words/message.ts";
import { faultAt, refusal, type Fault } from "./faults.ts";
import { checkFields, type Field } from "./fields.ts";
import { isWithin, readNumber, withMarksExchanged } from "./number.ts";

const NAMES = ["question", "right", "wrong", "number", "within", "hint", "solution"];
const REPEATABLE = ["right", "wrong", "hint"];

export interface Option {
  readonly text: string;
  readonly isRight: boolean;
  readonly feedback: string;
}

/** A question of the teacher's own. Its texts are Markdown. */
export interface Ask {
  readonly form: "choices" | "number" | "words";
  readonly question: string;
  /** The choices, or a number's right answer and its expected wrong ones. */
  readonly options: readonly Option[];
  /** How far out a number may be. */
  readonly within?: string;
  readonly hints: readonly string[];
  readonly solution: string;
}

/** Parts `answer | feedback` at the first bar that is not escaped or inside maths or code. */
export function splitFeedback(value: string): [answer: string, feedback: string] {
  const pieces = /\$(?![\s$])[^$]{0,500}(?<!\s)\$|\\\(.{0,500}?\\\)|`[^`]{0,500}`|\\.|\|/g;
  for (const { 0: piece, index } of value.matchAll(pieces)) {
    if (piece === "|") return [value.slice(0, index).trim(), value.slice(index + 1).trim()];
  }
  return [value, ""];
}

function isNear(text: string, target: string, within?: string): boolean {
  return isWithin(readNumber(text)!, readNumber(target)!, readNumber(within ?? "0"));
}

type Placed = Option & Pick<Field, "line" | "name">;

function checkChoices(options: readonly Placed[], line: number): Fault[] {
  if (!options.some(({ isRight }) => isRight)) return [faultAt(line, "no-right-choice")];
  if (options.every(({ isRight }) => isRight)) return [faultAt(line, "one-choice")];
  const seen = new Set<string>();
  return options.flatMap(({ text, line }) => {
    if (text === "") return faultAt(line, "empty-choice");
    if (seen.has(text)) return faultAt(line, "choice-twice", { text: quote(text) });
    seen.add(text);
    return [];
  });
}

function checkNumbers(options: readonly Placed[], within?: Field): Fault[] {
  const numbers = within ? [...options, { text: within.value, line: within.line }] : options;
  const unread = numbers.filter(({ text }) => !readNumber(text));
  if (unread.length > 0) {
    return unread.map(({ text, line }) =>
      text === ""
        ? faultAt(line, "no-number")
        : faultAt(line, "not-a-number", { text: quote(text) }),
    );
  }
  const [right, second] = options.filter(({ isRight }) => isRight);
  if (second) return [faultAt(second.line, "right-and-number")];
  return options
    .filter(({ isRight, text }) => !isRight && isNear(text, right!.text, within?.value))
    .map(({ text, line }) => faultAt(line, "wrong-is-right", { text: quote(text) }));
}

export function readAsk(given: readonly Field[], line: number): { ask: Ask; faults: Fault[] } {
  const fields = given.map((own) => (own.name === "answer" ? { ...own, name: "number" } : own));
  const all = (...names: string[]): Field[] => fields.filter(({ name }) => names.includes(name));
  const options = all("right", "wrong", "number").map(({ name, value, line }) => {
    const [text, feedback] = splitFeedback(value);
    return { text, feedback, isRight: name !== "wrong", name, line };
  });
  const [first, second] = options;
  const isLoneNumber = first?.isRight && !second && readNumber(first.text);
  const form = all("number").length > 0 || isLoneNumber ? "number" : first ? "choices" : "words";
  const [within] = all("within");
  const question = all("question")[0]?.value ?? "";

  const names = form === "number" ? NAMES : NAMES.filter((name) => name !== "within");
  const faults = [
    ...(question ? [] : [faultAt(line, "no-question")]),
    ...checkFields(fields, names, REPEATABLE),
    ...(form === "choices" ? checkChoices(options, line) : []),
    ...(form === "number" ? checkNumbers(options, within) : []),
  ];
  const ask: Ask = {
    form,
    question,
    options: options.map(({ text, isRight, feedback }) => ({ text, isRight, feedback })),
    within: within?.value,
    hints: all("hint").flatMap(({ value }) => value || []),
    solution: all("solution")[0]?.value ?? "",
  };
  return { ask, faults };
}

function readingsOf(answer: string): string[] {
  return [answer, withMarksExchanged(answer) ?? ""].filter(readNumber);
}

/** The option that an answer gives. A choice is answered by its place, from 1. */
export function optionGiven({ form, options, within }: Ask, answer: string): Option | undefined {
  if (form !== "number") return options.find((_, index) => answer === String(index + 1));
  const near = readingsOf(answer).flatMap((own) =>
    options.filter(({ text }) => isNear(own, text, within)),
  );
  return near.find(({ isRight }) => isRight) ?? near[0];
}

function mark(ask: Ask, { answer = "" }: Answers): Mark {
  const unread = (feedback: Mark["feedback"]): Mark => ({ verdict: "unread", feedback });
  if (ask.form === "words") return unread("");
  const option = optionGiven(ask, answer);
  if (!option && ask.form === "choices") return unread(msg("Choose an answer."));
  if (answer.trim() === "") return unread(msg("Type a number."));
  if (!option && readingsOf(answer).length === 0) {
    return unread(refusal("not-a-number", { text: quote(answer.trim()) }).words);
  }
  return { verdict: option?.isRight ? "right" : "wrong", feedback: option?.feedback ?? "" };
}

/** An ask in the shape of every other question, so that it is marked and reported like them. */
export function poseAsk(ask: Ask): Question {
  const { form, options } = ask;
  const right = options.filter(({ isRight }) => isRight);
  const choices = options.map(({ text }, index) => ({ value: String(index + 1), label: text }));
  const field = { name: "answer", label: msg("Your answer") };
  const answer = form === "choices" ? String(options.indexOf(right[0]!) + 1) : right[0]?.text;
  return {
    prompt: ask.question,
    fields: [
      form === "choices"
        ? { ...field, type: "choice", choices }
        : { ...field, type: form === "number" ? "number" : "text" },
    ],
    answers: { answer: answer ?? "" },
    key: right.map(({ text }) => text).join(" / ") || ask.solution,
    hints: ask.hints,
    solution: { steps: ask.solution ? [ask.solution] : [] },
    mark: (answers) => mark(ask, answers),
  };
}
