import { longDigest } from "#lessons/digest.ts";
import { readLesson } from "#lessons/lesson.ts";
import { namesOf, workOf } from "#lessons/problem.ts";
import { pupilSource } from "#lessons/pupils-copy.ts";
import { nameKey, NAME_LIMIT, tidyName } from "../pupil.ts";
import { LIMITS } from "./protocol.ts";
import type { Knock, Ledger, Orders, Pace, Refusal, Seat, Welcome } from "./protocol.ts";

const ROAMING: Pace = { step: 1, isHeld: false, isPaused: false, isLocked: false, picks: [] };

export function isKnock(value: unknown): value is Knock {
  const { secret, name, version = "", tab = "", doubts = [] } = Object(value) as Knock;
  return (
    [secret, name, version, tab].every((text) => typeof text === "string") &&
    /^[a-f\d]{32}$/.test(secret) &&
    name.length <= 4 * NAME_LIMIT &&
    tidyName(name) !== "" &&
    Array.isArray(doubts)
  );
}

/** One class, as the server holds it. It knows nothing of connections. */
export class Room {
  readonly source: string;
  readonly seats = new Map<string, Seat>();
  /** Each pupil's latest slip, for one whose device was asleep when it was sent. */
  readonly slips = new Map<string, string>();
  pace = ROAMING;
  votes: readonly string[] = [];
  readonly #lesson: Pick<Welcome, "lesson" | "version" | "copy">;
  /** Seats by `nameKey`. A pupil who has been removed gives up their name. */
  readonly #names = new Map<string, string>();
  #isFilled = false;

  /** Throws an InputError for a lesson that must not be given out. */
  constructor(source: string) {
    const copy = pupilSource(source);
    this.source = source;
    this.#lesson = { lesson: workOf(readLesson(source)), version: longDigest(copy), copy };
  }

  get orders(): Orders {
    const { step, isHeld, isPaused } = this.pace;
    const { votes } = this;
    return { isPaused, ...(isHeld && { heldAt: step }), ...(votes.length > 0 && { votes }) };
  }

  #put(seat: Seat): Seat {
    const before = this.seats.get(seat.id);
    if (before && !before.isRemoved) this.#names.delete(nameKey(before.name));
    if (!seat.isRemoved) this.#names.set(nameKey(seat.name), seat.id);
    this.seats.set(seat.id, seat);
    return seat;
  }

  #objection({ id, name }: Seat): Refusal | undefined {
    if ((this.#names.get(nameKey(name)) ?? id) !== id) return "name-taken";
    const isIn = this.seats.has(id) && !this.seats.get(id)!.isRemoved;
    return !isIn && this.#names.size >= LIMITS.pupils ? "full" : undefined;
  }

  /** Whoever has a seat gets it back under the name that it has, even in a locked room. */
  admit(id: string, { name, doubts }: Knock): Seat | Refusal {
    const known = this.seats.get(id);
    if (known?.isRemoved) return "removed";
    if (!known && this.pace.isLocked) return "locked";
    if (namesOf(this.#lesson.lesson).some((own) => doubts?.includes(own))) return "is-it-you";
    if (known) return known;
    const seat = { id, name: tidyName(name) };
    return this.#objection(seat) ?? this.#put(seat);
  }

  /** It is built from the pupils' copy and one seat, so nothing else can be in it. */
  welcome(id: string, version?: string): Welcome {
    const { copy, ...lesson } = this.#lesson;
    const { name, carried } = this.seats.get(id)!;
    return {
      id,
      name,
      carried,
      ...lesson,
      orders: this.orders,
      ...(version !== lesson.version && { copy }),
    };
  }

  note(id: string, news: Pick<Seat, "work" | "isHere">): Seat {
    const seat = { ...this.seats.get(id)!, ...news };
    this.seats.set(id, seat);
    return seat;
  }

  /** Renames a pupil, removes them or lets them back in. */
  change(id: string, change: Partial<Pick<Seat, "name" | "isRemoved">>): Seat | Refusal {
    const known = this.seats.get(id);
    const seat = known && { ...known, ...change, name: tidyName(change.name ?? known.name) };
    if (!seat?.name) return "bad-message";
    return (!seat.isRemoved && this.#objection(seat)) || this.#put(seat);
  }

  /** `from` may be of an earlier day's room. Both works are kept, in case they were two pupils'. */
  carry(id: string, from: Seat, carried: string): Seat[] | Refusal {
    const seat = this.seats.get(id);
    const left = this.seats.get(from.id) ?? from;
    if (!seat || seat.isRemoved || left.id === id) return "bad-message";
    if (![id, left.id].includes(this.#names.get(nameKey(left.name)) ?? id)) return "name-taken";
    const removed = this.#put({ ...left, isRemoved: true });
    return [
      this.#put({ ...seat, name: left.name, carried, was: { seat, from: left.id } }),
      removed,
    ];
  }

  uncarry(id: string, name: string, carried: string): Seat[] | Refusal {
    const seat = this.seats.get(id);
    const left = seat?.was && this.seats.get(seat.was.from);
    if (!left) return "bad-message";
    const own = { ...seat, name: tidyName(name), carried, was: seat.was!.seat.was };
    const objection = this.#objection(own);
    if (objection) return objection;
    const back = [this.#put(own), this.change(left.id, { isRemoved: false })];
    // A third pupil may have taken the name since, and then the teacher has to rename one.
    return back.filter((changed) => typeof changed !== "string");
  }

  steer(change: Partial<Pace>): void {
    this.pace = { ...this.pace, ...change };
  }

  /**
   * The first teacher's page to arrive brings what a restart has lost. Pupils may have been quicker:
   * their work is the newer, but names and seats are as the teacher had them.
   */
  fill({ pace, seats = [] }: Partial<Ledger>): void {
    if (this.#isFilled) return;
    this.#isFilled = true;
    if (!pace) return;
    const early = new Map(this.seats);
    this.steer(pace);
    this.seats.clear();
    this.#names.clear();
    for (const seat of seats) {
      const { work = seat.work, isHere } = early.get(seat.id) ?? {};
      this.#put({ ...seat, work, isHere });
      early.delete(seat.id);
    }
    for (const seat of early.values()) {
      const isOut = seat.isRemoved || pace.isLocked || this.#objection(seat);
      this.#put(isOut ? { ...seat, isRemoved: true } : seat);
    }
  }
}
