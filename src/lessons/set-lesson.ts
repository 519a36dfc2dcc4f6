import { readSet, type SetAttributes } from "#exercises/set.ts";
import { writeFields } from "./fields.ts";
import type { Lesson } from "./lesson.ts";
import { writeOutline } from "./outline.ts";

/** The text of the lesson that a plain set of exercises is: one block, and no words. */
export function setLesson(attributes: SetAttributes, mode: Lesson["mode"] = "practice"): string {
  const { kind, level, seed, count, compose, isOwn, problem, goal } = readSet(attributes);
  const own = problem ? { problem, goal } : { level, seed, count, "own-set": isOwn || undefined };
  const settings = { kind, ...own, compose: compose === "left-to-right" ? undefined : compose };
  const body = writeFields(
    Object.entries(settings).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  const header = mode === "homework" ? "oddswap: 1\nmode: homework" : "";
  return writeOutline({ header, steps: [[{ name: "exercise", body }]] });
}
