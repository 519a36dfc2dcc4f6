import type { Work } from "#exercises/work.ts";
import { countOf, type QuestionBlock } from "#lessons/blocks.ts";
import { questionBlocks, type Lesson } from "#lessons/lesson.ts";
import { range } from "#maths/lists.ts";
import type { HandIn } from "./hand-in.ts";
import { isForLesson, upgraded } from "./migrations/hand-in-1.ts";
import { inWords } from "./migrations/lesson-1.ts";
import { nameKey, seedFor } from "./pupil.ts";
import { questionKey, type Works } from "./score.ts";

/** A hand-in's work, laid against the questions of a lesson. */
export interface Placed {
  /** By the lesson's keys. */
  readonly works: Works;
  /** The keys of the questions that the pupil's copy did not have. */
  readonly notSet: ReadonlySet<string>;
  /** Work on questions that the lesson does not have, by the hand-in's keys. */
  readonly unplaced: Works;
  /** The keys of choices that a hand-in of version 1 gives only by their place in a list now lost. */
  readonly byPlace: ReadonlySet<string>;
}

/** Whether a hand-in has this lesson's id, in any revision. The report's catalogue also goes by its problem. */
export function matches(lesson: Lesson, handIn: HandIn): boolean {
  return handIn.version === 1 ? isForLesson(lesson, handIn) : handIn.lesson.id === lesson.id;
}

/** `partners` gives the hand-in's key for each block that has another in the lesson. */
function place(lesson: Lesson, handIn: HandIn, partners?: Map<QuestionBlock, string>): Placed {
  const counts = new Map(handIn.lesson.blocks);
  const works: Record<string, Work> = {};
  const unplaced = { ...handIn.works };
  const [notSet, byPlace] = [new Set<string>(), new Set<string>()];
  for (const block of questionBlocks(lesson)) {
    const partner = partners?.get(block) ?? block.key;
    for (const index of range(countOf(block))) {
      const [ours, theirs] = [questionKey(block.key, index), questionKey(partner, index)];
      const work = handIn.works[theirs];
      if (index >= (counts.get(partner) ?? 0)) notSet.add(ours);
      if (!work) continue;
      delete unplaced[theirs];
      const isOld = handIn.version === 1 && partner !== block.key && block.type === "ask";
      works[ours] = isOld ? inWords({ block, options: block.ask.options }, work) : work;
      if (works[ours] !== work) byPlace.add(ours);
    }
  }
  return { works, notSet, unplaced, byPlace };
}

/** Undefined unless the hand-in `matches`. */
export function worksFor(lesson: Lesson, handIn: HandIn): Placed | undefined {
  if (!matches(lesson, handIn)) return undefined;
  return place(lesson, handIn.version === 1 ? upgraded(lesson, handIn) : handIn);
}

/**
 * For a hand-in that the teacher has said is for this lesson. Questions with the same id or words go
 * together, and an ask with no such partner takes the one in its place, if both have as many blocks.
 * `theirs` is the text that the hand-in `matches`, if that is to hand.
 */
export function worksIfSame(lesson: Lesson, given: HandIn, theirs?: Lesson): Placed {
  const handIn = given.version === 1 ? upgraded(theirs ?? lesson, given) : given;
  // Its questions have kept their ids, so one with another is another question.
  if (lesson.editedFrom === handIn.lesson.id || theirs?.editedFrom === lesson.id)
    return place(lesson, handIn);
  const ours = questionBlocks(lesson);
  const keys = handIn.lesson.blocks.map(([key]) => key);
  const lonely = ours.filter(({ key }) => !keys.includes(key));
  const spare = handIn.lesson.blocks.filter(([key]) => !ours.some((own) => own.key === key));
  const sets = theirs ? questionBlocks(theirs).filter(({ type }) => type === "exercise") : [];
  const pairs = lonely.flatMap((block, at) => {
    const [key, count] = spare[at] ?? [];
    // An exercise with other settings dealt other questions, whatever anybody says.
    const isAsk = block.type === "ask" && count === 1 && !sets.some((set) => set.key === key);
    return isAsk && lonely.length === spare.length ? [[block, key!] as const] : [];
  });
  return place(lesson, handIn, new Map(pairs));
}

/**
 * The other name under which this work was begun, and so any `own-set` dealt. It is empty where only
 * the seed shows that there was one.
 */
export function otherName({ name, begunAs, seed, source }: HandIn): string | undefined {
  if (begunAs) return nameKey(begunAs) === nameKey(name) ? undefined : begunAs;
  // A plain set is dealt from a code that the browser drew.
  return seed && !source && seed !== seedFor(name) ? "" : undefined;
}
