import type { Lesson } from "#lessons/lesson.ts";
import type { Pupil } from "../pupil.ts";
import { counted } from "../rules.ts";
import { outcomeOf, scoreLesson, type LessonQuestion } from "../score.ts";
import type { Grade } from "../suspend.ts";

/** A percentage, since Moodle ignores the maximum. Opening a lesson earns none, not even 0. */
export function gradeOf(
  { mode, revision, wording }: Lesson,
  pupil: Pupil,
  questions: readonly LessonQuestion[],
): Grade | undefined {
  const works = counted(pupil);
  const { asked, firstTime, outOf } = scoreLesson(questions, works);
  // Pupils can see their gradebook, where a score would tell them which answers to change.
  const isDue = pupil.handedIn || (mode === "practice" && asked > 0);
  if (outOf === 0 || !isDue || pupil.isAfterKey) return undefined;
  const gaps = questions.filter(
    (own) => own.isMarked && (outcomeOf(own, works) ?? "unmarked") === "unmarked",
  );
  return {
    score: Math.round((firstTime / outOf) * 10_000) / 100,
    revision,
    gaps: gaps.length,
    wording,
  };
}

/** A platform may round a score, and an interrupted save may leave one a hundredth out. */
function isHeldAs(score: number, held: number): boolean {
  return held === Math.round(score) || Math.abs(held - score) < 0.015;
}

/** Whether a finished attempt's score is the `same` as its work now earns, is `due` to change, or is `kept`. */
export type Regrade = "same" | "due" | "kept";

/**
 * `text` is the platform's score, `then` what was saved with the work, and `now` what this package
 * makes of that work. Where a new score might be no truer than the old, the teacher decides.
 */
export function regradeOf(text: string, then?: Grade, now?: Grade): Regrade {
  const held = text === "" ? then?.score : Number(text);
  if (!now) return held === undefined ? "same" : "kept";
  if (held === undefined) return now.revision > 1 ? "kept" : "same";
  if (isHeldAs(now.score, held)) return "same";
  // Work saved with no grade may have been scored by another rule, so only a correction changes it.
  const { score, revision, gaps, wording } = then ?? { score: held, revision: 1, gaps: 0 };
  // A key that is mended by hand raises no revision. With other prose, it may be another week's.
  const isCorrected =
    now.revision > revision || (now.revision === revision && now.wording === wording);
  // Otherwise somebody has set the score by hand, or it was earned by work that was too long to save.
  const isOwn = isHeldAs(score, held);
  // Nobody loses by a question that they were never asked, or a choice that has been reworded.
  const isFair = now.score > held || now.gaps <= gaps;
  return isCorrected && isOwn && isFair ? "due" : "kept";
}
