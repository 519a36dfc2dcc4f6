import { msg, type Message, type Values } from "#words/message.ts";
import { stemOf, type Piece } from "./catalogue.ts";

/** Something that the teacher should know about what was collected. */
export interface Notice {
  readonly code: keyof typeof WORDINGS;
  /** The pupils, or the files, that it is about. */
  readonly names: readonly string[];
  readonly words: Message;
}

const WORDINGS = {
  "cut-off": msg(
    "{count, plural, =0 {A code} other {The code from {names}}} is cut off ({place}). Ask for it again.",
  ),
  damaged: msg(
    "{count, plural, =0 {A code} other {The code from {names}}} is cut off or damaged ({place}). Ask for it again.",
  ),
  "later-version": msg("A code was made by a later version of Odd Swap than this one ({place})."),
  "nothing-found": msg("There is no hand-in, and no lesson with questions, in {names}."),
  "no-hand-in": msg(
    "{count, plural, one {This message has} other {These messages have}} no hand-in: {names}.",
  ),
  "nothing-pasted": msg(
    "That text has no hand-in, and no lesson with questions. A hand-in starts with ODDSWAP.",
  ),
  "bad-file": msg("{names} cannot be opened. {reason}"),
  "bad-lesson": msg("The lesson cannot be read ({place}). {reason}"),
  duplicate: msg(
    "{count, plural, one {A duplicate was} other {Duplicates were}} left out: {names}.",
  ),
  replaced: msg("Handed in more than once, so the latest counts: {names}."),
  "first-counts": msg(
    "Handed in more than once. This is homework, so the first hand-in counts: {names}.",
  ),
  "same-name": msg(
    "Hand-ins with the same name have a row each, since they may be from different pupils: {names}.",
  ),
  "same-work": msg(
    "One pupil’s work was handed in under more than one name, and has a row for each: {names}.",
  ),
  held: msg(
    "Handed in for “{title}”, which does not match this lesson, and so held and not marked: {names}.",
  ),
  "held-untitled": msg(
    "Handed in for something that does not match this lesson, and so held and not marked: {names}.",
  ),
  "later-revision": msg(
    "Handed in for a later correction of this lesson, and so held until you add it: {names}. The marks here use the earlier key.",
  ),
  "earlier-key": msg(
    "This lesson has been corrected since, and the marks here use the earlier key. Add your own copy of the correction.",
  ),
  "other-problem": msg(
    "Handed in for these questions under other words or numbers, perhaps in another week, and so held and not marked: {names}.",
  ),
  "no-board": msg(
    "Codes from version 1.0.0 do not say which board or problem they answer, and these marks could depend on it. So they are held and not marked: {names}.",
  ),
  "same-key": msg(
    "Codes from version 1.0.0 do not say which board they answer. These had this very key, so they are marked: {names}. If you set the same questions on another board, add that lesson too.",
  ),
  reworded: msg(
    "Answered a copy of this lesson in other words, and marked with this key: {names}. If that was another week’s work, it needs that week’s lesson.",
  ),
  "no-such-choice": msg(
    "Gave an answer that is not among the choices now, so it waits for you to mark it: {names}.",
  ),
  "begun-as": msg("The work that {names} handed in was begun under the name {other}."),
  "other-set": msg("Their own questions were dealt for another name: {names}."),
  "after-key": msg("Handed in after the homework was given back, with its solutions: {names}."),
  "not-listed": msg("Not on the class list: {names}."),
  "list-left-out": msg("Left out of the class list: {names}."),
  "quoted-key": msg(
    "These marks use a copy of the lesson that came among the hand-ins. Add your own to be sure of its key.",
  ),
  edited: msg(
    "Handed in for an edited version of this lesson, and marked only on the questions that both have: {names}.",
  ),
  practised: msg("Done as practice, with solutions to hand, and not as homework: {names}."),
  "lesson-fault": msg("Part of the lesson cannot be read, and is not marked. {reason}"),
};

export function notice(code: Notice["code"], names: readonly string[], values?: Values): Notice {
  const words = { ...WORDINGS[code], values: { names, count: names.length, ...values } };
  return { code, names, words };
}

/** One notice for all of `names`, or none if there is nobody. */
export function noticeOf(code: Notice["code"], names: readonly string[]): Notice[] {
  return names.length > 0 ? [notice(code, [...new Set(names)])] : [];
}

/** A code that could not be read. `file` is empty for pasted text. */
export interface Broken {
  readonly state: "cut-off" | "damaged" | "later-version";
  readonly name?: string;
  readonly file: string;
  readonly line: number;
}

export function placeOf(file: string, line: number): Message {
  return file
    ? msg("{file}, line {line}", { file, line })
    : msg("line {line} of the text", { line });
}

export function describeBroken({ state, name, file, line }: Broken): Notice {
  return notice(state, name ? [name] : [], { place: placeOf(file, line) });
}

/** Why a piece's hand-ins are not marked by the lesson whose id is `beside`. */
export function describeHeld(
  { id, title }: Piece,
  beside: string,
  names: readonly string[],
): Notice {
  const code = stemOf(id) === stemOf(beside) ? "other-problem" : title ? "held" : "held-untitled";
  return notice(code, [...new Set(names)], { title });
}
