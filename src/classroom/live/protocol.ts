import { pick, type Random } from "#maths/random.ts";

/* What the server, the teacher's pages and the pupils' say to each other. docs/live.md describes it. */

export const LIMITS = {
  rooms: 200,
  /** In one room. */
  pupils: 400,
  /** Characters in one pupil's work. */
  work: 64_000,
  /** What one pupil may send in ten seconds: a point for a message, and one for each 4,000 characters. */
  points: 200,
  /** Different wrong codes from one address in a minute. */
  guesses: 20,
} as const;

/** From the site's root. Apart, so that only a teacher may send a message the size of a lesson. */
export const PATHS = { pupil: "rooms/pupil/", teacher: "rooms/teacher/" } as const;

/** No vowels, so that no code is a word or a page, and nothing that looks like something else. */
const ALPHABET = [..."BCDFGHJKMNPQRTVWXY346789"];
const CODE_LENGTH = 6;

export function drawCode(random: Random): string {
  return Array.from({ length: CODE_LENGTH }, () => pick(ALPHABET, random)).join("");
}

/** A code however it was typed. One that is miscopied is still a code, of no room. */
export function readCode(typed: string): string | undefined {
  const code = typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
  return code.length === CODE_LENGTH && /^[^\WAEU_]+$/.test(code) ? code : undefined;
}

/** A written answer for the projector, as it stood when the teacher read it. */
export interface Picked {
  readonly key: string;
  readonly text: string;
}

/** All that the teacher sets. */
export interface Pace {
  /** The step that the teacher is on, from 1. */
  readonly step: number;
  readonly isHeld: boolean;
  readonly isPaused: boolean;
  readonly isLocked: boolean;
  readonly picks: readonly Picked[];
}

/** What pupils are told of that, and of the projector. */
export interface Orders {
  readonly heldAt?: number;
  readonly isPaused: boolean;
  /** The keys of the questions whose answer the projector has yet to show. */
  readonly votes?: readonly string[];
}

export interface Seat {
  /** A digest of the secret on the pupil's device. It is their `id` in the report. */
  readonly id: string;
  readonly name: string;
  /** Their latest, as `writeProgress` gave it. The server never looks inside. */
  readonly work?: string;
  /** Work from another device that the teacher has given them, in the same form. */
  readonly carried?: string;
  /** The seat as it stood before that, and the id of the one that the work came from. */
  readonly was?: { readonly seat: Seat; readonly from: string };
  readonly isHere?: boolean;
  readonly isRemoved?: boolean;
}

/** Enough to open a room, or to fill it again after a restart. */
export interface Ledger {
  /** The teacher's copy of the lesson, in either form. */
  readonly source: string;
  readonly pace?: Pace;
  readonly seats?: readonly Seat[];
}

export interface Survey extends Required<Ledger> {
  /** The server's addresses that other devices may reach, the likeliest first. */
  readonly sites: readonly string[];
}

/** How a pupil's device asks for its seat, each time that it connects. */
export interface Knock {
  readonly secret: string;
  readonly name: string;
  /** Tells a page that is connecting again from another tab. */
  readonly tab?: string;
  /** The `version` of the lesson that it has already. */
  readonly version?: string;
  /** Lessons on which somebody of this name has work there, unless they have said that it is theirs. */
  readonly doubts?: readonly string[];
}

export interface Welcome extends Pick<Seat, "id" | "name" | "carried"> {
  readonly lesson: string;
  readonly version: string;
  /** The pupils' copy, unless they have it. */
  readonly copy?: string;
  readonly orders: Orders;
}

export type Refusal =
  | "no-room"
  | "locked"
  | "full"
  | "name-taken"
  | "is-it-you"
  | "removed"
  | "elsewhere"
  | "ended"
  | "too-fast"
  | "too-long"
  | "too-many-rooms"
  | "bad-key"
  | "bad-lesson"
  | "bad-message";

export type Reply = (refusal?: Refusal) => void;

export interface ToPupil {
  welcome(welcome: Welcome): void;
  orders(orders: Orders): void;
  name(name: string, carried?: string): void;
  slip(code: string): void;
  out(why: Refusal): void;
}

export interface FromPupil {
  work(work: string, reply: Reply): void;
}

export interface ToTeacher {
  survey(survey: Survey): void;
  seat(seat: Seat): void;
  pace(change: Partial<Pace>): void;
  out(why: Refusal): void;
}

export interface FromTeacher {
  steer(change: Partial<Pace>): void;
  /** They last until the projector says otherwise, or goes. */
  votes(keys: readonly string[]): void;
  /** Gives a seat the name of another, which is removed, and the work to carry on with. */
  carry(id: string, from: Seat, work: string, reply: Reply): void;
  /** Takes that back. The seat goes on under `name` with `work`, and the other is let back in. */
  uncarry(id: string, name: string, work: string, reply: Reply): void;
  rename(id: string, name: string, reply: Reply): void;
  remove(id: string, isRemoved: boolean, reply: Reply): void;
  slip(id: string, code: string): void;
  end(): void;
}
