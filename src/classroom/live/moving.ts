import { answersIn, type Work } from "#exercises/work.ts";
import type { HandIn } from "../hand-in.ts";
import { isSameName, nameKey } from "../pupil.ts";
import type { Marker } from "../report/marker.ts";
import type { Row } from "../report/rows.ts";
import { readProgress, writeProgress } from "./progress.ts";
import type { Seat } from "./protocol.ts";

/* A pupil who has changed device joins as somebody new. Only the teacher can say who they were. */

export interface Move {
  readonly from: Seat;
  readonly to: Seat;
}

/** The seat that a row came from, in an earlier day's room. */
function seatOf({ deal }: Marker, { id, name, seed, time, mode, works }: HandIn): Seat {
  const isDraft = mode === "homework" && !time;
  const kept = deal(seed).flatMap(({ key, question, isMarked }): [string, Work][] => {
    const work = works[key];
    if (!work) return [];
    const draft = isDraft && isMarked && work.tries.at(-1);
    if (draft) return [[key, { tries: [], hints: work.hints, typed: answersIn(question, draft) }]];
    return [[key, work]];
  });
  const pupil = { id, name, seed, step: 1, works: Object.fromEntries(kept), widgets: {} };
  return { id, name, work: writeProgress({ ...pupil, handedIn: time || undefined }) };
}

/** Pupils who are here under the name of one who is not, or under that name with more added. */
export function movesAmong(marker: Marker, seats: readonly Seat[], rows: readonly Row[]): Move[] {
  const ids = new Set(seats.map(({ id }) => id));
  const present = seats.filter(({ isHere, isRemoved }) => isHere && !isRemoved);
  const namesakes = ({ name }: Pick<Seat, "name">): Seat[] =>
    present.filter((seat) => isSameName(seat.name.replace(/\d+$/, " $&"), name));
  const away = seats.filter(({ isHere, isRemoved }) => !isHere && !isRemoved);
  const earlier = rows.flatMap(({ handIn, entries }) =>
    !ids.has(handIn.id) &&
    handIn.lesson.id === marker.lesson.id &&
    (handIn.lesson.problem ?? marker.lesson.problem) === marker.lesson.problem &&
    entries.every(({ isLive }) => isLive)
      ? handIn
      : [],
  );
  return [
    ...away.flatMap((from) => namesakes(from).map((to) => ({ from, to }))),
    ...earlier.flatMap((own) => namesakes(own).map((to) => ({ from: seatOf(marker, own), to }))),
  ];
}

/** Their earlier work, with what they have done since on questions that it had left alone. */
export function carriedWork({ lesson, deal }: Marker, { from, to }: Move): string | undefined {
  const [first, since] = [readProgress(from), readProgress(to)];
  if (!first || !since) return (first ?? since) && writeProgress((first ?? since)!);
  const isFixed = lesson.mode === "homework" && first.handedIn;
  const added = deal(first.seed).flatMap(({ key, block }): [string, Work][] => {
    const [before, work] = [first.works[key], since.works[key]];
    const isOther = block.type === "exercise" && block.set.isOwn && first.seed !== since.seed;
    const isAnswered = before && (before.tries.length > 0 || before.shown !== undefined);
    return work && !isFixed && !isOther && !isAnswered ? [[key, work]] : [];
  });
  const works = { ...first.works, ...Object.fromEntries(added) };
  return writeProgress({ ...first, works, step: Math.max(first.step, since.step) });
}

export interface Undoing {
  readonly name: string;
  readonly work: string;
  /** The questions on which the other pupil had worked. */
  readonly theirs: readonly string[];
}

/** What a pupil had before they were taken for another, with what they have done since on their own. */
export function undoing(marker: Marker, seat: Seat, from: Seat): Undoing {
  const [before, now, given] = [seat.was!.seat, readProgress(seat), readProgress(from)];
  const theirs = Object.entries(given?.works ?? {}).flatMap(([key, { tries, typed, shown }]) =>
    tries.length > 0 || typed || shown !== undefined ? key : [],
  );
  const own = Object.entries(now?.works ?? {}).filter(([key]) => !theirs.includes(key));
  const since = now && writeProgress({ ...now, works: Object.fromEntries(own) });
  return {
    name: nameKey(before.name) === nameKey(from.name) ? `${before.name} 2` : before.name,
    work:
      carriedWork(marker, { from: before, to: { ...seat, work: since, carried: undefined } }) ?? "",
    theirs,
  };
}
