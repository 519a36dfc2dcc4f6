import type { Lesson } from "#lessons/lesson.ts";
import { isReworded, type Worded } from "#lessons/problem.ts";
import type { Pupil } from "./pupil.ts";

/*
 * Most changes of prose mend a slip, so a pupil's work carries over. If they say that it is new work,
 * each wording has answers of its own.
 */

const wordedAs = ({ revision, wording }: Worded): Worded => ({ revision, wording });

/** The other text in which their answers were given, until they say what to do about it. */
export function earlierWording(lesson: Lesson, { answeredIn }: Pupil): Worded | undefined {
  return answeredIn && isReworded(lesson, answeredIn) ? answeredIn : undefined;
}

/** Their answers are for this text. */
export function keptFor(lesson: Lesson, pupil: Pupil): Pupil {
  return { ...pupil, answeredIn: wordedAs(lesson) };
}

/** Notes where an answer was given, which settles nothing about those before it. */
export function answeredIn(lesson: Lesson, pupil: Pupil): Pupil {
  return earlierWording(lesson, pupil) ? pupil : keptFor(lesson, pupil);
}

/** Sets their work aside, and gives them none on this text. */
export function begunAnew(lesson: Lesson, { aside = [], ...work }: Pupil, id: string): Pupil {
  const { name, begunAs, seed } = work;
  const fresh = { id, name, begunAs, seed, step: 1, works: {}, widgets: {} };
  return keptFor(lesson, { ...fresh, aside: [...aside, work] });
}

/** With whichever of their pieces of work was done on this text. */
export function inWording(lesson: Lesson, pupil: Pupil): Pupil {
  const { aside = [], ...work } = pupil;
  const isHere = ({ answeredIn }: Pupil): boolean => answeredIn?.wording === lesson.wording;
  const own = isHere(pupil) ? undefined : aside.find(isHere);
  if (!own) return pupil;
  return { ...own, seen: pupil.seen, aside: [...aside.filter((other) => other !== own), work] };
}
