import { countQuestions, type Lesson } from "#lessons/lesson.ts";
import { tidyName, timeNow, type Pupil } from "../pupil.ts";
import { loadDealer } from "../questions.ts";
import { counted } from "../rules.ts";
import type { LessonQuestion } from "../score.ts";
import { memoryStore, type Store } from "../store.ts";
import { gradeIn, readSuspended, writeSuspended } from "../suspend.ts";
import { createCourier, type Line } from "./courier.ts";
import type { Platform } from "./platform.ts";
import { duration, interactionRecords, scoreRecords, type Elements } from "./records.ts";
import { gradeOf, regradeOf, type Regrade } from "./regrade.ts";
import { DIALECTS } from "./versions.ts";

/** In milliseconds. A commit may hold up the page, so typing is sent only now and then. */
const DRAFT_DELAY = 3000;
const RETRY_DELAY = 10_000;
const FINISHED = ["completed", "passed", "failed"];

/** One sitting of one learner, kept by a platform. */
export interface Attempt extends Store {
  /** Sends whatever is waiting. */
  flush(): void;
  finish(): void;
}

/** What is sent at once when it changes. Words are a draft until they are handed in. */
function milestone(pupil: Pupil, questions: readonly LessonQuestion[]): string {
  const marked = questions.map(({ key, isMarked }) => (isMarked ? pupil.works[key] : undefined));
  const tried = marked.map((work) => [work?.tries.length ?? 0, work?.shown]);
  return JSON.stringify([pupil.step, pupil.handedIn, tried]);
}

/** Nothing is written, and there is no goodbye: Moodle would take that for a finished attempt. */
function preview(learner: Store["learner"]): Attempt {
  return { ...memoryStore(), learner, isPreview: true, flush() {}, finish() {} };
}

/** Undefined if the platform will not begin. */
export function beginAttempt(platform: Platform, lesson: Lesson, line: Line): Attempt | undefined {
  const { version } = platform;
  const names = DIALECTS[version];
  const isStarted = platform.start();
  const id = platform.get(names.learnerId);
  // A page that was reloaded may find the sitting still open.
  if (!isStarted && !id) return undefined;

  const name = tidyName(platform.get(names.learnerName).replace(/^\{lang=[^}]*\}/, "")) || id;
  const learner = { id: id || name, name };
  const mode = platform.get(names.mode);
  const wasFinished = FINISHED.includes(platform.get(names.status));
  const hasCredit = platform.get(names.credit) !== "no-credit";
  const isReview = mode === "review" || (!hasCredit && wasFinished);
  if (mode === "browse" || (!hasCredit && !isReview)) return preview(learner);
  // In 2004, Moodle sends all that differs from the start of the sitting, every time.
  const resends = platform.isMoodle && version === "2004";
  // There a reloaded page is given the work as it stood at that start, without its first answers.
  if (resends && !isStarted && !isReview) return undefined;

  const courier = createCourier(platform, line);
  const began = timeNow();
  const listeners = new Set<() => void>();
  const earlier = platform.get("cmi.suspend_data");
  const found = readSuspended(lesson, earlier);
  let pupil = typeof found === "string" ? undefined : found;
  const heldScore = platform.get(`${names.score}.raw`);
  const heldGrade = pupil && gradeIn(earlier);
  const isAsking = countQuestions(lesson) > 0;
  const isWithheld = isAsking && !pupil && (isReview || (wasFinished && heldScore !== ""));
  // A fresh start would replace that work, and the score that it earned.
  const hasUnreadable = found === "held" || isWithheld;
  // A retake is never finished, so one that is was graded by an earlier package.
  const isRetake = isAsking && platform.isLater && !wasFinished;
  /** Only of an attempt that was finished before this sitting. */
  let regrade: Regrade | undefined;
  let questions: readonly LessonQuestion[] | undefined;
  let isComplete = wasFinished;
  let isSaved = true;
  let isWaiting = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function standing(): Elements {
    if (isReview) return [];
    const isRead = !isAsking && (pupil?.step ?? 1) >= lesson.steps.length;
    // Moodle takes a completed attempt with no score for 0, and may grade by the last such attempt.
    const isLeftOpen = hasUnreadable || isRetake || (platform.isMoodle && pupil?.isAfterKey);
    isComplete ||= !isLeftOpen && (isRead || Boolean(questions && pupil?.handedIn));
    // Some platforms never count a suspended 2004 attempt as finished.
    const isOver = isComplete && version === "2004" && !platform.isMoodle && !hasUnreadable;
    // Left unset, the status would become "completed" when the page closes.
    const status: Elements = [[names.status, isComplete ? "completed" : "incomplete"]];
    return [...(wasFinished ? [] : status), [names.exit, isOver ? "normal" : "suspend"]];
  }

  function records(): { needed: Elements; extras: Elements; fits: boolean } {
    if (!pupil || !questions) return { needed: standing(), extras: [], fits: true };
    const own = { ...pupil, works: counted(pupil) };
    const isGraded = !isRetake && regrade !== "kept";
    const grade = isGraded ? gradeOf(lesson, pupil, questions) : undefined;
    // The text leaves room for a space, which the courier may add.
    const text = writeSuspended(lesson, own, questions, names.suspendLimit - 1, grade ?? heldGrade);
    // In 2004, Moodle sends only what differs from the start of the sitting.
    const work: Elements = text ? [["cmi.suspend_data", text === earlier ? `${text} ` : text]] : [];
    const isMarked = !isRetake && (lesson.mode === "practice" || pupil.handedIn);
    const held = Number(platform.get("cmi.interactions._count")) || 0;
    const score = grade ? scoreRecords(version, grade.score) : [];
    const extras = isMarked ? interactionRecords(version, own, questions, held) : [];
    return { needed: [...work, ...score, ...standing()], extras, fits: text !== undefined };
  }

  function commit(): void {
    clearTimeout(timer);
    const { needed, extras, fits } = records();
    const hasArrived = courier.deliver(needed, extras);
    const wasSaved = isSaved;
    isSaved = hasArrived && fits;
    isWaiting = !hasArrived;
    timer = isWaiting && !line.isHidden() ? setTimeout(commit, RETRY_DELAY) : undefined;
    if (isSaved !== wasSaved) tell();
  }

  function tell(): void {
    for (const listener of listeners) listener();
  }

  function weigh(work: Pupil, asked: readonly LessonQuestion[]): void {
    // A score that is kept may yet move, once a question that was added has its answer.
    if (!(wasFinished || isReview) || (regrade ?? "kept") !== "kept") return;
    regrade = regradeOf(heldScore, heldGrade, gradeOf(lesson, work, asked));
    // SCORM says that a review changes no record. Only Moodle is known to take a score from one.
    if (regrade === "due" && isReview && !platform.isMoodle) regrade = "kept";
  }

  /** The last sitting may have ended in the middle of a save, or the key may have been corrected. */
  async function markAgain(work: Pupil): Promise<void> {
    const { deal } = await loadDealer(lesson);
    questions ??= deal(work.seed);
    weigh(work, questions);
    if (!regrade || regrade === "due") commit();
    tell();
  }

  if (!isReview) commit();
  if (pupil) void markAgain(pupil);
  return {
    learner,
    isReview,
    isRetake,
    hasUnreadable,
    isUsable: () => isSaved && !hasUnreadable,
    grade() {
      if (regrade === "due") return isWaiting ? "other" : "new";
      return regrade === "kept" || (hasUnreadable && heldScore) ? "other" : undefined;
    },
    load: () => (pupil ? [pupil] : []),
    save(_, [present], asked) {
      const before = milestone(
        pupil ?? { ...present!, step: 1, works: {}, handedIn: undefined },
        asked,
      );
      pupil = present;
      if (isReview || hasUnreadable) return false;
      questions = asked;
      if (typeof found !== "string") weigh(present!, asked);
      if (milestone(present!, asked) !== before) commit();
      else timer ??= setTimeout(commit, DRAFT_DELAY);
      // The work is held here for the next try, and `isUsable` tells of a refusal.
      return true;
    },
    watch(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    flush() {
      if (isWaiting || timer !== undefined) commit();
    },
    finish() {
      // This may be a forgotten tab, whose goodbye would undo the work done since in another.
      if (resends && !isWaiting && timer === undefined) return;
      clearTimeout(timer);
      [timer, isWaiting] = [undefined, false];
      if (!isReview) {
        const { needed, extras } = records();
        const time = duration(version, Math.max(0, timeNow() - began));
        courier.post([...needed, [names.time, time]], extras);
      }
      platform.finish();
    },
  };
}
