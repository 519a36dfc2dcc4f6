import { TOPICS } from "#exercises/kinds.ts";
import { readSet, SET_DEFAULTS, type ExerciseSet, type SetAttributes } from "#exercises/set.ts";
import { writeFields } from "./fields.ts";
import { contentId, keyOfSet } from "./identity.ts";
import type { Lesson } from "./lesson.ts";

/* A plain set of exercises is a lesson of one block. Chapters have sets, so no text is read here. */

/** The same however the set was asked for, so that a class's hand-ins are for one lesson. */
function tidy(set: ExerciseSet): ExerciseSet {
  return TOPICS[set.kind].isOrdered ? set : { ...set, compose: SET_DEFAULTS.compose };
}

export function textOfSet(set: ExerciseSet, mode: Lesson["mode"]): string {
  const { kind, level, seed, count, compose, isOwn, problem, goal, limit } = tidy(set);
  const own = problem ? { problem, goal, limit } : { level, seed, count, "own-set": isOwn };
  const settings = { kind, ...own, compose: compose !== SET_DEFAULTS.compose && compose };
  const body = writeFields(
    Object.entries(settings).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  const header = mode === "homework" ? "oddswap: 1\nmode: homework" : "oddswap: 1";
  return `---\n${header}\n---\n\n\`\`\`exercise\n${body}\n\`\`\`\n`;
}

export function setLesson(attributes: SetAttributes, mode: Lesson["mode"] = "practice"): string {
  return textOfSet(readSet(attributes), mode);
}

/** What reading that text gives. */
export function lessonOfSet(given: ExerciseSet, mode: Lesson["mode"]): Lesson {
  const set = tidy(given);
  const block = { type: "exercise", set, key: keyOfSet(set), line: 1, fields: [] } as const;
  const steps = [{ place: 0, blocks: [block] }];
  const header = { title: "", summary: "", mode, revision: 1, problem: "", wording: "" };
  const copy = { hasKey: true, isForPupils: false, isGivenBack: false };
  return { ...header, ...copy, id: contentId("", steps), steps, faults: [], doubts: [] };
}
