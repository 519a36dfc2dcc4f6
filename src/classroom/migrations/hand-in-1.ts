import { marksOf } from "#lessons/ask.ts";
import { plainly } from "#lessons/digest.ts";
import { EDITIONS } from "#lessons/editions.ts";
import { isAboutAnything, NEW_WORK, subjectsOf } from "#lessons/identity.ts";
import { blocksOf, type Lesson } from "#lessons/lesson.ts";
import { posesAnything } from "#lessons/problem.ts";
import { ordersOf } from "#maths/lists.ts";
import type { HandIn } from "../hand-in.ts";
import { keyOf, knownIn, shapeOf, titleOf, worksFromVersion1, type Known } from "./lesson-1.ts";

/** Every order of this many choices is tried. */
const MOST_CHOICES = 5;

/** The ready-made lessons as version 1 had them, by id. Later editions ask the same, beside more widgets. */
const READY_MADE_SHAPES: Readonly<Record<string, string>> = {
  f10m9vb1m19g: "a6tc9l",
  h2vab0c4ra5m: "y0r1fl",
};

const spellings = new WeakMap<Lesson, ReadonlyMap<string, Known>>();

/** Each key that version 1 could have given a question. It tells in what order the choices stood. */
function keysOf(lesson: Lesson): ReadonlyMap<string, Known> {
  if (!spellings.has(lesson)) {
    const known = knownIn(lesson);
    const reordered = known.flatMap((own) =>
      own.options.length > MOST_CHOICES || own.key !== keyOf(own.block, own.options)
        ? []
        : ordersOf(own.options).map((options) => ({
            ...own,
            options,
            key: keyOf(own.block, options),
          })),
    );
    spellings.set(lesson, new Map([...reordered, ...known].map((own) => [own.key, own])));
  }
  return spellings.get(lesson)!;
}

function knownTo(lesson: Lesson, handIn: HandIn): Known[] {
  const keys = keysOf(lesson);
  const found = handIn.lesson.blocks.flatMap(([key]) => keys.get(key) ?? []);
  return found.filter((own, at) => found.findIndex(({ block }) => block === own.block) === at);
}

/** Whether a hand-in of version 1 has exactly this lesson's title and questions. */
export function isForLesson(lesson: Lesson, handIn: HandIn): boolean {
  const { title, shape, blocks } = handIn.lesson;
  if (lesson.id.startsWith(NEW_WORK) || plainly(title) !== plainly(titleOf(lesson))) return false;
  const known = knownTo(lesson, handIn);
  const count = new Set([...keysOf(lesson).values()].map(({ block }) => block)).size;
  if (known.length !== count || blocks.length !== count) return false;
  if (known.some((own, at) => own.count !== blocks[at]![1])) return false;
  if (!lesson.hasKey || shape === shapeOf(lesson, known)) return true;
  if (shape === READY_MADE_SHAPES[lesson.id]) return true;
  // It does not say what the widgets held, so another key may mean another board.
  return !isAboutAnything(lesson.steps);
}

/**
 * What would be wrong, had a hand-in of version 1 been for a lesson in the same words about another board:
 * its `marks`, only those that a teacher gives for `words`, or nothing but the `lesson` that it stands under.
 */
export function riskOf(lesson: Lesson, handIn: HandIn): "marks" | "words" | "lesson" | undefined {
  if (EDITIONS.some(({ id }) => id === lesson.id)) return undefined;
  const { steps } = lesson;
  const known = knownTo(lesson, handIn);
  // Its shape has the key of the pupil's copy, though not how far out a number may be.
  if (handIn.lesson.shape !== shapeOf(lesson, known)) {
    const isPosed = lesson.problem !== "" && blocksOf(lesson).some(posesAnything);
    return isPosed || isAboutAnything(steps) ? "marks" : undefined;
  }
  const subjects = subjectsOf(steps);
  const unproved = known.flatMap(({ block, key, options }) => {
    if (block.type !== "ask") return [];
    const at = steps.findIndex(({ blocks }) => blocks.includes(block));
    // The keys of asks in the same words had the widgets and numbers above them.
    const { blocks } = steps[at]!;
    const named = key === keyOf(block, options) ? [] : blocks.slice(0, blocks.indexOf(block));
    if (subjects[at]!.every((own) => named.includes(own))) return [];
    return { ask: block.ask, isAnswered: Boolean(handIn.works[`${key}.1`]?.tries[0]?.[0]?.trim()) };
  });
  const answered = unproved.flatMap(({ ask, isAnswered }) => (isAnswered ? ask : []));
  if (answered.some(({ within }) => within)) return "marks";
  if (answered.some((ask) => ask.form === "words" && marksOf(ask) > 0)) return "words";
  return unproved.length > 0 ? "lesson" : undefined;
}

/** The same hand-in, with each question that `lesson` has under its key and words of today. */
export function upgraded(lesson: Lesson, handIn: HandIn): HandIn {
  const known = knownTo(lesson, handIn);
  const blocks = handIn.lesson.blocks.map(
    ([key, count]) => [known.find((own) => own.key === key)?.block.key ?? key, count] as const,
  );
  const isWhole = known.length === blocks.length;
  return {
    ...handIn,
    version: isWhole ? 2 : 1,
    lesson: { ...handIn.lesson, blocks },
    works: worksFromVersion1(lesson, handIn.works, known),
  };
}
