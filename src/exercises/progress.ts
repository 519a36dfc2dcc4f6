import type { Mark } from "./question.ts";

/** Right `first` time, right `later`, still `wrong`, or given up and `shown`. */
const OUTCOMES = ["first", "later", "wrong", "shown"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Attempt {
  readonly outcome?: Outcome;
  /** The answers as they were last checked. */
  readonly answers: Readonly<Record<string, string>>;
  /** How many hints have been opened. */
  readonly hints: number;
}

/** The attempts at one set, by the number of the question. */
export type Attempts = Readonly<Record<number, Attempt>>;

export interface Progress {
  /** What makes this browser's own sets differ from everybody else's. */
  readonly code?: string;
  /** Oldest first. */
  readonly sets: Readonly<Record<string, Attempts>>;
}

export const NO_PROGRESS: Progress = { sets: {} };
export const UNTRIED: Attempt = { answers: {}, hints: 0 };

const VERSION = 1;
const SET_LIMIT = 200;

type Json = Record<string, unknown>;

function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isAttempt(value: unknown): value is Attempt {
  return (
    isObject(value) &&
    [...OUTCOMES, undefined].includes(value.outcome as Outcome) &&
    Number.isInteger(value.hints) &&
    (value.hints as number) >= 0 &&
    isObject(value.answers) &&
    Object.values(value.answers).every((text) => typeof text === "string")
  );
}

function keep<Value>(
  record: Json,
  isSound: (value: unknown) => value is Value,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(record).filter((entry): entry is [string, Value] => isSound(entry[1])),
  );
}

/** Salvages what it can from stored text. A later version's data is not ours to read or replace. */
export function readProgress(text: string | null): Progress | "later-version" {
  let stored: unknown;
  try {
    stored = JSON.parse(text ?? "");
  } catch {
    return NO_PROGRESS;
  }
  if (!isObject(stored)) return NO_PROGRESS;
  if (typeof stored.version === "number" && stored.version > VERSION) return "later-version";
  if (stored.version !== VERSION || !isObject(stored.sets)) return NO_PROGRESS;
  const sets = Object.entries(keep(stored.sets, isObject));
  return {
    code: typeof stored.code === "string" ? stored.code : undefined,
    sets: Object.fromEntries(sets.map(([name, set]) => [name, keep(set, isAttempt)])),
  };
}

export function writeProgress(progress: Progress): string {
  return JSON.stringify({ version: VERSION, ...progress });
}

/** Replaces the attempts at one set, or with none forgets it. The oldest sets make room. */
export function withSet(progress: Progress, name: string, attempts?: Attempts): Progress {
  const sets = Object.entries(progress.sets).filter(([other]) => other !== name);
  if (attempts) sets.push([name, attempts]);
  return { ...progress, sets: Object.fromEntries(sets.slice(-SET_LIMIT)) };
}

function isCorrect(outcome?: Outcome): boolean {
  return outcome === "first" || outcome === "later";
}

/** A question that has been answered rightly, or given up, keeps that outcome. */
export function isSettled(outcome?: Outcome): boolean {
  return outcome === "shown" || isCorrect(outcome);
}

export function outcomeAfter(
  before: Outcome | undefined,
  event: Mark["verdict"] | "shown",
): Outcome | undefined {
  if (event === "unread" || isSettled(before)) return before;
  if (event === "right") return before ? "later" : "first";
  return event;
}

export function scoreOf(
  attempts: Attempts,
  count: number,
): { asked: number; correct: number; firstTime: number } {
  const outcomes = Array.from({ length: count }, (_, index) => attempts[index + 1]?.outcome);
  return {
    asked: outcomes.filter(Boolean).length,
    correct: outcomes.filter(isCorrect).length,
    firstTime: outcomes.filter((outcome) => outcome === "first").length,
  };
}
