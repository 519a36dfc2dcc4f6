import { valueOf, type Option } from "#lessons/ask.ts";
import { digest } from "#lessons/digest.ts";
import { NEW_WORK } from "#lessons/identity.ts";
import type { Lesson } from "#lessons/lesson.ts";
import { idOf, knownIn, type Known } from "./lesson-1.ts";

/*
 * Version 1 stored work by a lesson's words, which a correction may change. So a correction says what
 * they were, as `stored-as: STORE ID:KEY:CHOICE:CHOICE…`, naming only the questions that have changed.
 */

interface Stored {
  /** What pupils' work was stored under. */
  readonly id: string;
  readonly known: readonly Known[];
}

const nameOf = (option: Option): string => digest(valueOf(option));

export function asVersion1Had(lesson: Lesson): Stored {
  const [id = idOf(lesson), ...changes] = lesson.storedAs?.split(" ") ?? [];
  const changed = changes.map((own) => own.split(":"));
  const known = knownIn(lesson).map((own): Known => {
    const [, key, ...choices] = changed.find(([question]) => question === own.block.key) ?? [];
    // A choice that has gone is known only by its place.
    const lost = (at: number): Option => ({ text: `#${at + 1}`, isRight: false, feedback: "" });
    const options = choices.map(
      (name, at) => own.options.find((option) => nameOf(option) === name) ?? lost(at),
    );
    return key === undefined ? own : { ...own, key, options };
  });
  return { id, known };
}

/** The `stored-as` of a correction of `before`, if it needs one. */
export function storedAs(lesson: Lesson, before: Lesson): string | undefined {
  if (lesson.id.startsWith(NEW_WORK) || before.editedFrom) return before.storedAs;
  const had = asVersion1Had(before);
  const lineOf = ({ block, key, options }: Known): string => {
    const isChoice = block.type === "ask" && block.ask.form === "choices";
    return [block.key, key, ...(isChoice ? options.map(nameOf) : [])].join(":");
  };
  const changes = knownIn(lesson).flatMap((own) => {
    const old = had.known.find(({ block }) => block.key === own.block.key);
    // A new question must take no old one's answers, even in the same words.
    if (!old) return had.known.some(({ key }) => key === own.key) ? `${own.block.key}:` : [];
    return lineOf(old) === lineOf(own) ? [] : lineOf(old);
  });
  const isSame = changes.length === 0 && had.id === idOf(lesson);
  return isSame ? undefined : [had.id, ...changes].join(" ");
}
