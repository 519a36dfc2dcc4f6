import type { Question } from "./question.ts";
import { fromReleased, isReleased, type ReleasedAttempt } from "./released.ts";
import { isWork, UNTRIED, type Work } from "./work.ts";

export interface SetProgress {
  /** By the number of the question. */
  readonly work: Readonly<Record<number, Work | ReleasedAttempt>>;
  readonly handIn?: string;
  /** The seed of the set that the pupil went on to. */
  readonly next?: string;
}

type Sets = Readonly<Record<string, SetProgress>>;

export interface Pupil {
  /** What makes this pupil's own sets differ from everybody else's. */
  readonly code?: string;
  readonly name?: string;
  /** The same on all their hand-ins. */
  readonly id?: string;
  /** Oldest first. */
  readonly sets: Sets;
}

/** Everybody who has used this browser, and which of them is using it now. */
export interface Progress {
  readonly pupils: readonly Pupil[];
  readonly current: number;
}

const NEW_PUPIL: Pupil = { sets: {} };
export const NO_PROGRESS: Progress = { pupils: [NEW_PUPIL], current: 0 };

const VERSION = 2;
const SET_LIMIT = 200;
/** Starts the name of a set that is homework. */
export const HOMEWORK = "homework:";

type Json = Record<string, unknown>;

function objectIn(value: unknown): Json {
  return typeof value === "object" && value !== null && !Array.isArray(value)
    ? (value as Json)
    : {};
}

function textIn(value: unknown, form: RegExp = /./): string | undefined {
  return typeof value === "string" && form.test(value) ? value : undefined;
}

function readSetProgress({ work, handIn, next }: Json): SetProgress {
  const sound = Object.entries(objectIn(work)).filter(([, one]) => isWork(one) || isReleased(one));
  return {
    work: Object.fromEntries(sound) as SetProgress["work"],
    handIn: textIn(handIn),
    next: textIn(next, /^\w{4}$/),
  };
}

function readPupil({ code, name, id, sets }: Json, version: unknown): Pupil {
  const read = (set: unknown): SetProgress =>
    readSetProgress(version === 1 ? { work: set } : objectIn(set));
  return {
    code: textIn(code, /^\w{1,20}$/),
    name: textIn(name),
    id: textIn(id),
    sets: Object.fromEntries(Object.entries(objectIn(sets)).map(([key, set]) => [key, read(set)])),
  };
}

/** Salvages what it can from stored text. A later version's data is not ours to read or replace. */
export function readProgress(text: string | null): Progress | "later-version" {
  let stored: Json;
  try {
    stored = objectIn(JSON.parse(text ?? ""));
  } catch {
    return NO_PROGRESS;
  }
  const { version, current } = stored;
  if (typeof version === "number" && version > VERSION) return "later-version";
  const listed = version === 1 ? [stored] : version === VERSION && stored.pupils;
  if (!Array.isArray(listed) || listed.length === 0) return NO_PROGRESS;
  const pupils = listed.map((pupil) => readPupil(objectIn(pupil), version));
  return { pupils, current: typeof current === "number" && pupils[current] ? current : 0 };
}

export function writeProgress(progress: Progress): string {
  return JSON.stringify({ version: VERSION, ...progress });
}

export function pupilOf({ pupils, current }: Progress): Pupil {
  return pupils[current]!;
}

export function withPupil(progress: Progress, change: Partial<Pupil>): Progress {
  return {
    ...progress,
    pupils: progress.pupils.with(progress.current, { ...pupilOf(progress), ...change }),
  };
}

export function hasWorked({ sets }: Pupil): boolean {
  return Object.keys(sets).length > 0;
}

export function hasHomework({ sets }: Pupil): boolean {
  return Object.keys(sets).some((name) => name.startsWith(HOMEWORK));
}

/** Starts afresh for somebody else, and leaves everybody's work where it is. */
export function withNextPupil({ pupils }: Progress): Progress {
  const unused = pupils.findIndex((pupil) => !hasWorked(pupil) && !pupil.code);
  return unused < 0
    ? { pupils: [...pupils, NEW_PUPIL], current: pupils.length }
    : { pupils, current: unused };
}

/** Changes part of one set, which becomes the newest. The oldest sets make room. */
export function withSet(progress: Progress, name: string, change: Partial<SetProgress>): Progress {
  const { [name]: before, ...others } = pupilOf(progress).sets;
  const set = { ...before, ...change, work: { ...before?.work, ...change.work } };
  const sets = [...Object.entries(others), [name, set] as const].slice(-SET_LIMIT);
  return withPupil(progress, { sets: Object.fromEntries(sets) });
}

/** Forgets one set, or all. Homework, the pupil's code and other pupils' work always stay. */
export function cleared(progress: Progress, name?: string): Progress {
  const stays = (key: string): boolean => key.startsWith(HOMEWORK) || (name ?? key) !== key;
  const sets = Object.entries(pupilOf(progress).sets).filter(([key]) => stays(key));
  return withPupil(progress, { sets: Object.fromEntries(sets) });
}

/** Brings back sets that were cleared, around whatever has been done since. */
export function restored(progress: Progress, before: Sets): Progress {
  return Object.entries(pupilOf(progress).sets).reduce(
    (merged, [name, set]) => withSet(merged, name, set),
    withPupil(progress, { sets: before }),
  );
}

export function workOn(questions: readonly Question[], set?: SetProgress): Work[] {
  return questions.map((question, index) => {
    const stored = set?.work[index + 1] ?? UNTRIED;
    return "tries" in stored ? stored : fromReleased(question, stored);
  });
}
