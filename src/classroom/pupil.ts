import { codeOf, freshSeed } from "#exercises/seed.ts";
import { isWork, type Work } from "#exercises/work.ts";
import type { Worded } from "#lessons/problem.ts";
import type { Random } from "#maths/random.ts";
import type { Works } from "./score.ts";

export const NAME_LIMIT = 80;

/** All that one pupil has done in one lesson, as plain data. */
export interface Pupil {
  /** Tells a pupil who hands in twice from two pupils with one name. */
  readonly id: string;
  readonly name: string;
  /** The first name that this work had. A report tells of one that has changed. */
  readonly begunAs?: string;
  /** Deals each `own-set`. Empty in a lesson that has none, and until the name is known. */
  readonly seed: string;
  /** The step in view, from 1. */
  readonly step: number;
  readonly works: Works;
  /** The attributes of each widget that has been changed, by its block's key. */
  readonly widgets: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** When these answers were handed in, in seconds since 1970. */
  readonly handedIn?: number;
  /** Whether the homework had been given back by then. */
  readonly isAfterKey?: boolean;
  /** This was done on a lesson that may be another, and its owner has yet to say that it is for this one. */
  readonly isInherited?: boolean;
  /** The text that these answers are for. */
  readonly answeredIn?: Worded;
  /** Their work on other wordings, which they have said are other lessons. */
  readonly aside?: readonly Pupil[];
  /** The last hand-in that was made. */
  readonly code?: string;
  /** First answers that have left the screen, by clearing or on the projector. They still count. */
  readonly before?: Works;
  /** When they last did anything, in seconds since 1970. */
  readonly seen?: number;
}

export function newPupil(random: Random): Pupil {
  const id = freshSeed(random) + freshSeed(random);
  return { id, name: "", seed: "", step: 1, works: {}, widgets: {} };
}

export function tidyName(name: string): string {
  const plain = name.normalize().replace(/[\p{Cc}\s]+/gu, " ");
  return [...plain.replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, "").trim()]
    .slice(0, NAME_LIMIT)
    .join("");
}

/** The same however a name is typed: capitals, accents, spaces and punctuation are ignored. */
export function nameKey(name: string): string {
  const bare = tidyName(name).normalize("NFKD").toLowerCase();
  return bare.replace(/[\u0300-\u036f\u02bc]|[^\p{L}\p{N}\p{M}]/gu, "") || bare;
}

/** The seed that a name, or a learner's id on a platform, has on every device. */
export function seedFor(name: string): string {
  return codeOf(nameKey(name));
}

/** Whether a name is `earlier`, or has only been added to. */
export function isSameName(name: string, earlier: string): boolean {
  const words = tidyName(name).split(" ");
  return words.some((_, at) => nameKey(words.slice(0, at + 1).join("")) === nameKey(earlier));
}

export function withName(pupil: Pupil, name: string): Pupil {
  return { ...pupil, name, begunAs: pupil.begunAs ?? (pupil.name.trim() || name) };
}

/** A new try, hint or solution is not yet handed in. Typing alone changes nothing that is. */
export function withWork(pupil: Pupil, key: string, work: Work): Pupil {
  const counted = (own?: Work): string =>
    JSON.stringify([own?.tries ?? [], own?.hints ?? 0, own?.shown]);
  const isSame = counted(pupil.works[key]) === counted(work);
  const works = { ...pupil.works, [key]: work };
  return { ...pupil, works, handedIn: isSame ? pupil.handedIn : undefined };
}

function isRecordOf(value: unknown, isSound: (entry: unknown) => boolean): boolean {
  return typeof value === "object" && value !== null && Object.values(value).every(isSound);
}

export function isPupil(value: unknown): value is Pupil {
  const pupil = Object(value) as Pupil;
  const { id, name, seed, step, works, widgets, begunAs = "", code = "", before = {} } = pupil;
  const isText = (text: unknown): boolean => typeof text === "string";
  return (
    [id, name, seed, begunAs, code].every(isText) &&
    /^[a-z\d]{0,20}$/.test(seed) &&
    [step, pupil.handedIn ?? 0, pupil.seen ?? 0].every(Number.isInteger) &&
    [works, before].every((own) => isRecordOf(own, isWork)) &&
    isRecordOf(widgets, (state) => isRecordOf(state, isText)) &&
    /^\w{0,6}$/.test(pupil.answeredIn?.wording ?? "") &&
    (pupil.aside === undefined || (Array.isArray(pupil.aside) && pupil.aside.every(isPupil)))
  );
}

/** Whether there is anything that the next pupil must not be handed. */
export function hasBegun({ name, works, widgets, aside }: Pupil): boolean {
  return name.trim() !== "" || Object.keys({ ...works, ...widgets, ...aside }).length > 0;
}

/** Gives the turn to `next`, who goes first. Only somebody who never did a thing is dropped. */
export function seated(pupils: readonly Pupil[], next: Pupil): Pupil[] {
  const rest = pupils.filter((other) => other.id !== next.id && (hasBegun(other) || other.seen));
  return [pupils.find(({ id }) => id === next.id) ?? next, ...rest];
}

export function timeNow(): number {
  return Math.floor(Date.now() / 1000);
}
