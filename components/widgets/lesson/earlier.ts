import { asVersion1Had } from "#classroom/migrations/corrected-1.ts";
import { pupilsFromVersion1 } from "#classroom/migrations/pupils-1.ts";
import type { Dealer } from "#classroom/questions.ts";
import { isLater, readLatest, writeLatest, type Latest } from "#classroom-ui/latest.ts";
import { takeInWork } from "#classroom-ui/like-work.ts";
import { takeInSet } from "#classroom-ui/sets.ts";
import { blocksOf, readLesson, type Lesson } from "#lessons/lesson.ts";
import { isReworded, workOf } from "#lessons/problem.ts";
import { pupilSource } from "#lessons/pupils-copy.ts";
import { attempt } from "#readers/text/attempt.ts";
import { readStoredFields } from "#runtime/storage.ts";

/* What this device already knows of a lesson: an earlier release's work, and a later copy. */

/** Of a packed copy. A longer one would take the room that pupils' work needs. */
const LONGEST_KEPT = 200_000;

export function takeInLesson(lesson: Lesson, dealer: Dealer): void {
  const stored = readStoredFields(`oddswap-lesson-${asVersion1Had(lesson).id}`);
  takeInWork(lesson, pupilsFromVersion1(lesson, stored));
  // A plain set is given back as the lesson that it is.
  const [block, second] = blocksOf(lesson);
  const isSet = block?.type === "exercise" && !second && !lesson.title;
  if (isSet && lesson.isGivenBack) takeInSet(lesson.id, lesson, dealer.deal);
}

export interface Copy {
  readonly lesson: Lesson;
  /** Present if the link is older than one that has been opened here. */
  readonly age?: "replaced" | "outdated";
}

/** One that was kept before problems were named is under the bare id, and may be another week's. */
function latestFor(lesson: Lesson): Latest {
  const [own, unnamed] = [readLatest(workOf(lesson)), readLatest(lesson.id)];
  if (!isLater(unnamed, own)) return own;
  const kept = unnamed.source ? attempt(() => readLesson(unnamed.source!)) : undefined;
  return kept && kept.problem !== lesson.problem ? own : unnamed;
}

/** The copy that a pupil should work on, which is the latest that this device has seen. */
export function latestCopy(lesson: Lesson, source: string): Copy {
  const latest = latestFor(lesson);
  if (isLater(lesson, latest)) {
    const { revision, isGivenBack } = lesson;
    const own = attempt(() => pupilSource(source, { isAlreadyOut: true }));
    const isKept = own && own.length <= LONGEST_KEPT;
    writeLatest(workOf(lesson), { revision, isGivenBack, ...(isKept && { source: own }) });
  }
  if (!isLater(latest, lesson)) return { lesson };
  const kept = latest.source ? attempt(() => readLesson(latest.source!)) : undefined;
  // What was given back in other words may be another week's.
  if (kept && isReworded(lesson, kept)) return { lesson };
  const isCorrected = latest.revision > lesson.revision;
  return { lesson: kept ?? lesson, ...(isCorrected && { age: kept ? "replaced" : "outdated" }) };
}
