import type { Pupil } from "#classroom/pupil.ts";
import type { Lesson } from "#lessons/lesson.ts";
import { workOf } from "#lessons/problem.ts";
import { BROWSER_STORE, idsUnder, takeIn } from "./browser-store.ts";

/* Texts with one id whose prose poses other problems keep their work apart. Only a pupil can join them. */

const hasAnswers = ({ works }: Pupil): boolean => Object.keys(works).length > 0;
const lastSeen = (pupils: readonly Pupil[]): number =>
  Math.max(0, ...pupils.map(({ seen = 0 }) => seen));

/** Offers the work on the last other problem that was done here, and takes in any that names none. */
export function takeInWork(lesson: Lesson, unnamed: readonly Pupil[]): void {
  const id = workOf(lesson);
  const earlier = [...(id === lesson.id ? [] : BROWSER_STORE.load(lesson.id)), ...unnamed];
  const [last] = idsUnder(`${lesson.id}.`)
    .filter((other) => other !== id)
    .map((other) => BROWSER_STORE.load(other).filter((own) => !own.isInherited && hasAnswers(own)))
    .filter((pupils) => pupils.length > 0)
    .sort((a, b) => lastSeen(b) - lastSeen(a));
  if (!last) return void takeIn(id, earlier);

  const offered = [...last, ...earlier.filter(hasAnswers)].map((own) => ({
    ...own,
    isInherited: true,
  }));
  // What was offered before may have been carried on with since.
  const latest = (own: Pupil): Pupil =>
    (own.isInherited && offered.find((other) => other.id === own.id)) || own;
  const present = BROWSER_STORE.load(id);
  if (present.some(({ isInherited }) => isInherited))
    BROWSER_STORE.save(id, present.map(latest), []);
  takeIn(id, offered);
}
