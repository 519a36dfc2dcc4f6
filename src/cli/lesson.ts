import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { checkFileSize, decodeLesson, isOfflinePage } from "#lessons/file.ts";
import { readLesson } from "#lessons/lesson.ts";
import { InputError } from "#readers/text/input-error.ts";
import { loadPacker } from "./lesson-packer.ts";
import { UsageError } from "./usage-error.ts";

export interface LessonOptions {
  readonly html?: string;
  readonly force: boolean;
}

/** The text of a lesson that has a step, and is within the limits. */
export function readLessonFile(path: string): string {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new UsageError(`There is no file ${path}.`);
  if (found.isDirectory()) throw new UsageError(`${path} is a folder, not a lesson.`);
  try {
    checkFileSize(found.size);
    const text = decodeLesson(readFileSync(path));
    if (readLesson(text).steps.length > 0) return text;
  } catch (error) {
    throw error instanceof InputError ? new UsageError(`${path}: ${error.message}`) : error;
  }
  throw new UsageError(`${path} has nothing in it for pupils to see.`);
}

/** A lesson is made again after every change, so an earlier output needs no --force. */
function checkRoom(out: string, file: string, mayReplace: (old: string) => boolean): void {
  const found = statSync(out, { throwIfNoEntry: false });
  if (!found) return;
  if (found.isDirectory()) throw new UsageError(`${out} is a folder. Give the name of a file.`);
  const { ino, dev } = statSync(file);
  if (found.ino === ino && found.dev === dev) {
    throw new UsageError(`${out} is the lesson itself. Give another name.`);
  }
  if (found.size > 0 && !mayReplace(readFileSync(out, "latin1"))) {
    throw new UsageError(
      `Nothing was written: that would overwrite ${out}. Give another name, or add --force.`,
    );
  }
}

/** The `lesson` command. It checks before it writes, and returns what to tell the user. */
export async function writeLesson(
  site: string,
  file: string,
  { html, force }: LessonOptions,
): Promise<string> {
  if (!html) throw new UsageError("Say what to make: oddswap lesson FILE --html OUT");
  const text = readLessonFile(file);
  checkRoom(html, file, (old) => force || isOfflinePage(old));
  const packer = await loadPacker(site);
  const faults = await packer.faultsOf(text);
  if (faults.length > 0) {
    throw new UsageError([`Nothing was written: ${file} needs mending.`, ...faults].join("\n"));
  }
  const page = await packer.lessonPage(text);
  mkdirSync(dirname(html), { recursive: true });
  writeFileSync(html, page);
  return `Wrote ${resolve(html)}. It works with no connection, and leaves out your notes.`;
}
