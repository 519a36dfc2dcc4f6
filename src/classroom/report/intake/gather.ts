import { decodeLesson } from "#lessons/file.ts";
import { countQuestions, readLesson, type Lesson } from "#lessons/lesson.ts";
import { unpackSource } from "#lessons/source.ts";
import { attempt } from "#readers/text/attempt.ts";
import { InputError } from "#readers/text/input-error.ts";
import type { HandIn } from "../../hand-in.ts";
import { matches } from "../../match.ts";
import { notice, noticeOf, placeOf, type Broken, type Notice } from "../notices.ts";
import type { Breathe } from "../records.ts";
import { checkCount, codesIn } from "./codes.ts";
import { unwrap, type Unwrapped, type Upload } from "./unwrap.ts";

const PACKED_LESSON = /LESSON\d[0-9A-Za-z]{8}/g;
const QUESTION_FENCE = /^[^\w\n]{3,40}(oddswap-)?(ask|exercise)\b/im;

export interface Entry {
  readonly code: string;
  readonly handIn: HandIn;
  /** It is of version 1, which names no board, and nothing that came with it says which lesson it is for. */
  readonly isAlone?: boolean;
}

/** All that was found in some files. */
export interface Haul {
  /** Each code once. */
  readonly entries: Entry[];
  readonly broken: Broken[];
  /** The texts of lessons that have questions. */
  readonly lessons: string[];
  /** Lessons that came among hand-ins, as in a reply. They may be out of date, or a pupil's own work. */
  readonly quoted: string[];
  /** Those that version 1 of the report held, oldest first. Its rule was that the later counts. */
  readonly saved: string[];
  readonly notices: Notice[];
}

/** The lessons in links, an offline page or a report's own file. Or else the file may be one. */
function lessonsIn({ text, bytes }: Unwrapped, isReply: boolean): string[] {
  const packed = [...text.matchAll(PACKED_LESSON)].map(({ index }) => text.slice(index));
  const asks = (lesson: string): boolean => countQuestions(readLesson(lesson)) > 0;
  // A pupil's email may quote the link to the lesson, and need not quote all of it.
  if (isReply)
    return packed.flatMap((own) => attempt(() => [unpackSource(own)].filter(asks)) ?? []);
  const own = bytes && QUESTION_FENCE.test(text) ? [decodeLesson(bytes)] : [];
  return (own.some(asks) ? own : packed.map(unpackSource)).filter(asks);
}

/** A code of version 1 is for the lesson in its own message, or wherever that version's report had it. */
function vouch(entries: Entry[], start: number, texts: readonly string[], isSaved: boolean): void {
  let lessons: Lesson[] | undefined;
  for (let at = start; at < entries.length; at++) {
    const { code, handIn, isAlone } = entries[at]!;
    if (!isAlone) continue;
    lessons ??= [...new Set(texts)].map(readLesson);
    if (isSaved || lessons.some((own) => matches(own, handIn))) entries[at] = { code, handIn };
  }
}

/**
 * Finds every hand-in and lesson, and names each file or message that has neither. Throws an
 * InputError past a limit.
 */
export async function gather(uploads: readonly Upload[], breathe?: Breathe): Promise<Haul> {
  const haul: Haul = { entries: [], broken: [], lessons: [], quoted: [], saved: [], notices: [] };
  const codes = new Set<string>();
  const duplicates: string[] = [];
  const empty: string[] = [];
  const silent: string[] = [];

  /** Says whether there were any. A message often has a code twice, as text and as a web page. */
  async function takeCodes({ name: file, text, bytes }: Unwrapped): Promise<boolean> {
    const whole = new Set<string>();
    const broken = new Map<string, Broken>();
    for (const { head, line, ...found } of codesIn(text)) {
      await breathe?.();
      if (found.state !== "whole") {
        if (!broken.has(head))
          broken.set(head, { state: found.state, name: found.name, file, line });
        continue;
      }
      const { code, handIn } = found;
      if (!codes.has(code))
        haul.entries.push({ code, handIn, ...(handIn.version === 1 && { isAlone: true }) });
      else if (bytes || !whole.has(head)) duplicates.push(handIn.name);
      codes.add(code);
      whole.add(head);
    }
    for (const [head, note] of broken) if (!whole.has(head)) haul.broken.push(note);
    checkCount(codes.size + haul.broken.length);
    return whole.size + broken.size > 0;
  }

  for await (const piece of unwrap(uploads)) {
    const { name, text, bytes, letter, fault: reason } = piece;
    await breathe?.();
    if (reason) {
      haul.notices.push(notice("bad-file", [name], { reason }));
      continue;
    }
    const start = haul.entries.length;
    const hasCodes = await takeCodes(piece);
    try {
      const isReply = hasCodes || letter !== undefined;
      const lessons = lessonsIn(piece, isReply);
      // The file that version 1 of the report saved starts with its lessons.
      const isSaved = hasCodes && bytes && text.startsWith("LESSON1");
      haul[isSaved ? "saved" : isReply ? "quoted" : "lessons"].push(...lessons);
      vouch(haul.entries, start, lessons, Boolean(isSaved));
      const gave = hasCodes || (!isReply && lessons.length > 0);
      if (!gave && !letter?.hasAttachments) (letter && name ? silent : empty).push(name);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const place = name || placeOf("", 1);
      haul.notices.push(notice("bad-lesson", [], { place, reason: error.words }));
    }
  }
  haul.notices.push(
    ...noticeOf("duplicate", duplicates),
    ...noticeOf("no-hand-in", silent),
    ...noticeOf(empty.includes("") ? "nothing-pasted" : "nothing-found", empty),
  );
  return haul;
}
