import { firstAnswerAt, markWork, type Try, type Work } from "#exercises/work.ts";
import { seal, unseal } from "#lessons/envelope.ts";
import { NEW_WORK } from "#lessons/identity.ts";
import type { Lesson } from "#lessons/lesson.ts";
import { knownIn, worksFromVersion1 } from "./migrations/lesson-1.ts";
import { isPupil, type Pupil } from "./pupil.ts";
import type { LessonQuestion } from "./score.ts";

const PREFIX = "PUPIL";
const VERSION = "2";
const LIMIT = 2_000_000;

/** What the work earned when it was saved. */
export interface Grade {
  /** A percentage. */
  readonly score: number;
  /** Of the lesson that marked it. */
  readonly revision: number;
  /** How many marked questions had no answer that the key could judge. */
  readonly gaps: number;
  /** Of that lesson's prose. */
  readonly wording?: string;
}

/** Version 1 had no `earlier`. */
type Packed = [
  key: string,
  hints: number,
  shown: number,
  typed: Work["typed"] | 0,
  earlier: readonly Try[] | 0,
  ...Try[],
];

function pack(lesson: Lesson, pupil: Pupil, grade?: Grade): string {
  const { id, name, seed, step, handedIn, widgets, works, isAfterKey } = pupil;
  const packed = Object.entries(works).map(
    ([key, { hints, shown = -1, typed, earlier, tries }]): Packed => [
      key,
      hints,
      shown,
      typed ?? 0,
      earlier ?? 0,
      ...tries,
    ],
  );
  const data = [id, name, seed, step, handedIn ?? 0, widgets, packed, lesson.id];
  const earned = grade ? [grade.score, grade.revision, grade.gaps, grade.wording] : 0;
  return seal(
    PREFIX + VERSION,
    JSON.stringify([...data, Boolean(isAfterKey), earned, lesson.problem]),
  );
}

/**
 * Always keeps the first answer, right or wrong, since a corrected key marks it again. Unless bare,
 * it also keeps the try that put it right, or else the last. A draft stays: in homework it is the answer.
 */
function thinned({ question }: LessonQuestion, work: Work, isBare: boolean): Work {
  const { marks } = markWork(question, work);
  const first = firstAnswerAt(work.tries, marks);
  const right = marks.findIndex(({ verdict }) => verdict === "right");
  const last = isBare ? first : right < 0 ? marks.length - 1 : right;
  const places = [...new Set([first, last])].filter((place) => place >= 0);
  return {
    ...work,
    tries: places.map((place) => work.tries[place]!),
    shown: work.shown && places.filter((place) => place < work.shown!).length,
  };
}

/**
 * One pupil's work in at most `limit` characters, or undefined if it cannot be done. To fit, it gives
 * up the widgets, then middle tries, then every try after the first.
 */
export function writeSuspended(
  lesson: Lesson,
  pupil: Pupil,
  questions: readonly LessonQuestion[],
  limit: number,
  grade?: Grade,
): string | undefined {
  const lighter = (isBare: boolean): Pupil => {
    const entries = questions.flatMap((asked) => {
      const work = asked.isMarked && pupil.works[asked.key];
      return work ? [[asked.key, thinned(asked, work, isBare)] as const] : [];
    });
    return { ...pupil, widgets: {}, works: { ...pupil.works, ...Object.fromEntries(entries) } };
  };
  const forms = [
    () => pupil,
    () => ({ ...pupil, widgets: {} }),
    () => lighter(false),
    () => lighter(true),
  ];
  for (const form of forms) {
    const text = pack(lesson, form(), grade);
    if (text.length <= limit) return text;
  }
  return undefined;
}

function unpack(json: string, isOld: boolean): Record<"pupil" | "lessonId" | "problem", unknown> {
  const [id, name, seed, step, handedIn, widgets, packed, lessonId, isAfterKey, , problem] =
    JSON.parse(json);
  const entries = (packed as Packed[]).map(([key, hints, shown, typed, ...rest]) => {
    const [earlier, ...tries] = isOld ? [0, ...rest] : rest;
    const extras = { ...(typed && { typed }), ...(Array.isArray(earlier) && { earlier }) };
    return [key, { tries, hints, ...(shown >= 0 && { shown }), ...extras }];
  });
  const works = Object.fromEntries(entries);
  const standing = { ...(handedIn && { handedIn }), ...(isAfterKey && { isAfterKey }) };
  return { pupil: { id, name, seed, step, works, widgets, ...standing }, lessonId, problem };
}

/** Version 1 named no lesson, so its work counts only if this one has every question, word for word. */
function fromVersion1(lesson: Lesson, pupil: Pupil): Pupil | undefined {
  const known = knownIn(lesson);
  const isKnown = (name: string): boolean => known.some(({ key }) => name.startsWith(`${key}.`));
  if (lesson.id.startsWith(NEW_WORK) || !Object.keys(pupil.works).every(isKnown)) return undefined;
  return { ...pupil, works: worksFromVersion1(lesson, pupil.works, known) };
}

/** The grade that was saved with work which `readSuspended` has opened, if one was. */
export function gradeIn(text: string): Grade | undefined {
  const opened = unseal(text.slice(PREFIX.length + 1), LIMIT);
  const earned: unknown = opened.state === "whole" && JSON.parse(opened.text)[9];
  const [score, revision, gaps, wording] = Array.isArray(earned) ? earned : [];
  return [score, revision, gaps].every(Number.isFinite)
    ? { score, revision, gaps, wording }
    : undefined;
}

/**
 * The work that a platform holds for this lesson, in any revision. It is `held` if there is something
 * else: another lesson's work, another program's data, or a text that is damaged or too new.
 */
export function readSuspended(lesson: Lesson, text: string): Pupil | "none" | "held" {
  // Some platforms spell out that they have nothing.
  if (/^(null|undefined)?$/.test(text.trim())) return "none";
  const version = ["1", VERSION].find((own) => text.startsWith(PREFIX + own));
  const opened = version && unseal(text.slice(PREFIX.length + 1), LIMIT);
  if (!opened || opened.state !== "whole") return "held";
  try {
    const { pupil, lessonId, problem = lesson.problem } = unpack(opened.text, version === "1");
    if (!isPupil(pupil)) return "held";
    const isSame = lessonId === lesson.id && problem === lesson.problem;
    const own = version === "1" ? fromVersion1(lesson, pupil) : isSame && pupil;
    return own || (pupil.handedIn || Object.keys(pupil.works).length > 0 ? "held" : "none");
  } catch {
    return "held";
  }
}
