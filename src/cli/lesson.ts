import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { checkFileSize, decodeLesson, isOfflinePage } from "#lessons/file.ts";
import { readLesson } from "#lessons/lesson.ts";
import { giveBackSource } from "#lessons/pupils-copy.ts";
import { checkHasKey, isPackage } from "#classroom/scorm/package.ts";
import { VERSIONS, type Version } from "#classroom/scorm/versions.ts";
import { InputError } from "#readers/text/input-error.ts";
import { quote } from "#words/quote.ts";
import { loadPacker } from "./lesson-packer.ts";
import { UsageError } from "./usage-error.ts";

const CORRECTION =
  "If this corrects a package that pupils have, ask them to open their work again: no grade changes until they do. Only Moodle is known to mark finished work again, and there you must first delete any later attempt.";

export interface LessonOptions {
  readonly html?: string;
  readonly scorm?: string;
  readonly "scorm-version"?: string;
  readonly "give-back"?: boolean;
  readonly force: boolean;
}

/** The text of a lesson that has a step, and is within the limits. */
export function readLessonFile(path: string, needsKey: boolean): string {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new UsageError(`There is no file ${path}.`);
  if (found.isDirectory()) throw new UsageError(`${path} is a folder, not a lesson.`);
  try {
    checkFileSize(found.size);
    const text = decodeLesson(readFileSync(path));
    const lesson = readLesson(text);
    if (needsKey) checkHasKey(lesson);
    if (lesson.steps.length > 0) return text;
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

function versionIn({ scorm, "scorm-version": given }: LessonOptions): Version {
  if (given === undefined) return "1.2";
  if (!scorm) throw new UsageError("--scorm-version goes with --scorm OUT.zip.");
  const version = VERSIONS.find((own) => own === given);
  if (version) return version;
  throw new UsageError(`--scorm-version must be 1.2 or 2004, not ${quote(given)}.`);
}

function write(out: string, contents: string | Uint8Array): string {
  mkdirSync(dirname(out), { recursive: true });
  writeFileSync(out, contents);
  return resolve(out);
}

/** The `lesson` command. It checks before it writes, and returns what to tell the user. */
export async function writeLesson(
  site: string,
  file: string,
  options: LessonOptions,
): Promise<string> {
  const { html, scorm, force, "give-back": givesBack } = options;
  const version = versionIn(options);
  if (!html && !scorm) {
    throw new UsageError("Say what to make: oddswap lesson FILE --html OUT, or --scorm OUT.zip");
  }
  if (html && scorm && resolve(html) === resolve(scorm)) {
    throw new UsageError("--html and --scorm need a file each.");
  }
  const text = readLessonFile(file, Boolean(scorm));
  const { mode, hasKey, editedFrom, revision } = readLesson(text);
  if (givesBack && !(mode === "homework" && hasKey)) {
    throw new UsageError(`--give-back needs your own copy of a homework, which ${file} is not.`);
  }
  if (html) checkRoom(html, file, (old) => force || isOfflinePage(old));
  if (scorm) checkRoom(scorm, file, (old) => force || isPackage(old));
  const packer = await loadPacker(site);
  const faults = await packer.faultsOf(text);
  if (faults.length > 0) {
    throw new UsageError([`Nothing was written: ${file} needs mending.`, ...faults].join("\n"));
  }
  const done: string[] = [];
  if (editedFrom) {
    done.push(
      `${file} has changed since it was given its id, so this is new work: pupils start afresh. If it is a correction, open it in the composer, say so under Give it out, and save it again.`,
    );
  }
  const copy = givesBack ? giveBackSource(text) : text;
  if (html) {
    const path = write(html, await packer.lessonPage(copy));
    done.push(`Wrote ${path}. It works with no connection, and leaves out your notes.`);
  }
  if (scorm) {
    // A key that is mended by hand raises no revision, so the sign of it is an earlier zip.
    const mayCorrect = !editedFrom && (revision > 1 || (!givesBack && existsSync(scorm)));
    const path = write(scorm, await packer.lessonPackage(copy, version));
    done.push(
      `Wrote ${path}, for SCORM ${version}. Upload it without unpacking it. It leaves out your notes.`,
      "In Moodle only a pupil’s first attempt is graded. On another platform, allow one attempt.",
    );
    if (mayCorrect) done.push(CORRECTION);
  }
  return done.join("\n");
}
