import type { Question } from "#exercises/question.ts";
import { firstAnswerAt, markWork, type Work } from "#exercises/work.ts";
import { range } from "#maths/lists.ts";
import { writeBoard } from "#maths/sliding/board.ts";
import { say } from "#words/message.ts";
import type { Pupil } from "../pupil.ts";
import { outcomeOf, type LessonQuestion } from "../score.ts";
import { DIALECTS, type Version } from "./versions.ts";

/** Elements of the platform's data model with their values, in the order to be set. */
export type Elements = (readonly [name: string, value: string])[];

const SHORT_TEXT = 250;
const LONG_TEXT = 4000;

/** One line, without the marks that SCORM 2004 reads as a separator or a setting. */
function fitted(text: string, limit: number): string {
  const plain = text.replace(/[\p{Cc}\s]+/gu, " ").replace(/\[,\]|^ ?\{(?=\w+=)/g, " ");
  return plain
    .trim()
    .slice(0, limit)
    .replace(/\p{Cs}$/u, "");
}

export function scoreRecords(version: Version, raw: number): Elements {
  const parts = { min: 0, max: 100, raw };
  const scaled = Math.round(raw * 100) / 10_000;
  return Object.entries(version === "2004" ? { ...parts, scaled } : parts).map(([name, value]) => [
    `${DIALECTS[version].score}.${name}`,
    String(value),
  ]);
}

/** The answer that the mark is for, with choices by their words. */
function responseTo({ question, isMarked }: LessonQuestion, work: Work): string {
  const counted = markWork(question, work).marks.slice(0, work.shown);
  const tried = work.tries[isMarked ? firstAnswerAt(work.tries, counted) : 0] ?? [];
  const shown = tried.map((text, index) => {
    const choice = question.fields[index]?.choices?.find(({ value }) => value === text);
    return choice ? say(choice.label) : text;
  });
  return shown.filter(Boolean).join("; ");
}

/** The problem goes first, since a long description is cut short. */
function describe({ picture, prompt }: Question): string {
  const problem =
    picture?.type === "board"
      ? writeBoard(picture.board)
      : picture?.type === "array"
        ? `${picture.top.join(" ")} / ${picture.bottom.join(" ")}`
        : picture?.type === "formula" && picture.lines.join("; ");
  return problem ? `${problem}: ${say(prompt)}` : say(prompt);
}

interface Interaction {
  readonly id: string;
  readonly type: "fill-in" | "long-fill-in";
  readonly description?: string;
  readonly response: string;
  readonly result: string;
}

const UNUSED: Interaction = { id: "unused", type: "fill-in", response: "", result: "neutral" };
/** As much as 1.2 takes in one response, ending at a space if there is one. */
const PART = /\S.{0,249}(?= |$)|\S{1,249}[^\ud800-\udbff]/g;

/** One for the question, and in 1.2 more for the rest of a long written answer. */
function interactionsOf(version: Version, asked: LessonQuestion, { works }: Pupil): Interaction[] {
  const { number, block, question, key, isMarked } = asked;
  const outcome = outcomeOf(asked, works);
  const id = `q${number}-${block.type === "ask" ? "ask" : block.set.kind}`;
  const text = fitted(
    outcome ? responseTo(asked, works[key]!) : "",
    isMarked ? SHORT_TEXT : LONG_TEXT,
  );
  const known = { first: "correct", unmarked: "unanticipated", written: "neutral" };
  const result = outcome ? (Reflect.get(known, outcome) ?? DIALECTS[version].miss) : "neutral";
  if (version === "2004") {
    const type = isMarked ? "fill-in" : "long-fill-in";
    return [
      { id, type, description: fitted(describe(question), SHORT_TEXT), response: text, result },
    ];
  }
  return (text.match(PART) ?? [""]).map((response, at) => ({
    id: at === 0 ? id : `${id}-part${at + 1}`,
    type: "fill-in",
    response,
    result,
  }));
}

/**
 * Question n is always interaction n − 1, since SCORM 1.2 cannot be asked which is which, and further
 * parts follow the last. A list has no gaps and never shrinks, so the `held` that it has are all set.
 */
export function interactionRecords(
  version: Version,
  pupil: Pupil,
  questions: readonly LessonQuestion[],
  held: number,
): Elements {
  const each = questions.map((asked) => interactionsOf(version, asked, pupil));
  const all = [...each.map(([first]) => first!), ...each.flatMap((parts) => parts.slice(1))];
  const reached = all.findLastIndex(
    ({ response, result }) => pupil.handedIn || response || result !== "neutral",
  );
  return range(Math.max(held, reached + 1)).flatMap((at) =>
    Object.entries(all[at] ?? UNUSED).map(([name, value]) => {
      const element = name === "response" ? DIALECTS[version].response : name;
      return [`cmi.interactions.${at}.${element}`, value] as const;
    }),
  );
}

export function duration(version: Version, seconds: number): string {
  if (version === "2004") return `PT${seconds}S`;
  const parts = [Math.min(9999, seconds / 3600), (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}
