import { InputError } from "#readers/text/input-error.ts";
import { askedFields } from "./ask.ts";
import type { Block } from "./blocks.ts";
import { describeFault } from "./faults.ts";
import { writeFields } from "./fields.ts";
import { contentId } from "./identity.ts";
import { readLesson, VERSION, type Lesson } from "./lesson.ts";
import { writeOutline, type Part } from "./outline.ts";
import { statingProblem } from "./problem.ts";
import { packSource } from "./source.ts";

/* A pupils' copy is written afresh from what was understood, so nothing else can travel in it. */

interface Wanted {
  /** Keeps a homework's key, for a platform that marks it on handing in. */
  readonly withKey?: boolean;
  readonly isGivenBack?: boolean;
  /** For a copy that goes to nobody new, so that a doubt about its words comes too late. */
  readonly isAlreadyOut?: boolean;
}

function partsOf(block: Block, withKey: boolean): Part[] {
  if (block.type === "prose") return [{ name: "", body: block.text }];
  if (!("key" in block)) return [];
  const given = block.fields.map(({ name, value }): [string, string] => [name, value]);
  if (block.type === "widget") return [{ name: block.name, body: writeFields(given) }];
  const fields = block.type === "ask" && !withKey ? askedFields(block.ask) : given;
  const body = writeFields([
    ["id", block.id ?? block.key],
    ...fields.filter(([name]) => name !== "id"),
  ]);
  return [{ name: block.type, body }];
}

function headerOf(
  { id, problem, storedAs, revision, title, mode, lang, sendTo }: Lesson,
  isGivenBack: boolean,
  copy?: Lesson,
): string {
  const fingerprint = copy && contentId(copy.title, copy.steps);
  const fields = {
    oddswap: VERSION,
    id,
    fingerprint: fingerprint !== id && fingerprint,
    poses: copy && statingProblem(copy.steps, problem),
    "stored-as": storedAs,
    revision: revision > 1 && revision,
    title,
    mode: mode === "homework" && mode,
    copy: mode === "homework" && "pupils",
    lang,
    "send-to": sendTo,
    "given-back": isGivenBack,
  };
  return writeFields(
    Object.entries(fields).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
}

/**
 * The text that pupils are given, from either form of a lesson. Throws an InputError if a line is not
 * understood, since that line may be the end of some notes or a part of the key.
 */
export function pupilText(source: string, wanted: Wanted = {}): string {
  const lesson = readLesson(source);
  const [fault] = [...lesson.faults, ...(wanted.isAlreadyOut ? [] : lesson.doubts)];
  if (fault) throw new InputError(fault.code, describeFault(fault));
  const isGivenBack = lesson.mode === "homework" && (wanted.isGivenBack ?? lesson.isGivenBack);
  const withKey = lesson.mode === "practice" || isGivenBack || Boolean(wanted.withKey);
  const steps = lesson.steps.map(({ blocks }) => blocks.flatMap((own) => partsOf(own, withKey)));
  // Passages that notes had parted are one in the copy, so its fingerprint is its own.
  const copy = readLesson(writeOutline({ header: headerOf(lesson, isGivenBack), steps }));
  const header = headerOf(lesson, isGivenBack, copy);
  return writeOutline({ header, steps });
}

/** The `source` of a pupil's link. */
export function pupilSource(source: string, wanted?: Wanted): string {
  return packSource(pupilText(source, wanted));
}

/** The `source` of the link that gives a homework back. It needs the teacher's copy. */
export function giveBackSource(source: string): string {
  return pupilSource(source, { isGivenBack: true });
}
