import type { KindName } from "#exercises/kinds.ts";
import { longDigest } from "#lessons/digest.ts";
import { readLesson, type Lesson } from "#lessons/lesson.ts";
import { findHandIns, type Answered, type HandIn } from "../hand-in.ts";
import type { Entry } from "./intake/gather.ts";
import { addTo, cache, keyOfName, readAll } from "./records.ts";
import type { Breathe, Kept, Records, TextRecord } from "./records.ts";

/*
 * A hand-in is filed for good in the pile of what it says that it answers. Which lesson marks a pile
 * is worked out from small records, so a decision moves nothing and can be undone.
 */

/** One text of a lesson, without the text. */
export interface Version extends Kept {
  /** Its lesson's, with more after a dot if another piece of work had that first. See `shelfOf`. */
  readonly id: string;
  /** Absent in an earlier record, until more comes for its lesson. */
  readonly problem?: string;
  readonly hash: string;
  readonly title: string;
  /** What a plain set goes by. */
  readonly topic?: KindName;
  readonly revision: number;
  readonly hasKey: boolean;
  /** It came among hand-ins, and not from the teacher. */
  readonly isQuoted?: boolean;
  /** The lesson that it may be a correction of. Until the teacher says, it replaces nothing. */
  readonly mayCorrect?: string;
}

export interface Pile extends Kept {
  readonly title: string;
  /** All that a hand-in of version 1 says of its lesson. */
  readonly answered?: Answered;
  /** The lesson that was in view when it came. */
  readonly beside?: string;
}

/** The teacher has said that a pile, or one hand-in, is for this lesson. */
export interface Same extends Kept {
  readonly lesson: string;
}

/** A pile of version 1 has exactly the questions of this text. */
export interface Fit extends Kept {
  readonly hash: string;
}

export interface CodeRecord extends Kept {
  readonly code: string;
  /** Work in progress in a live class. */
  readonly isLive?: boolean;
  readonly isAlone?: boolean;
}

/** A piece of work: a lesson with its hand-ins, or a pile that no lesson marks. */
export interface Piece {
  readonly id: string;
  readonly title: string;
  /** What the teacher has called it. */
  readonly name?: string;
  /** When it first came. */
  readonly time: number;
  /** The text that marks it. A pile that is held has none. */
  readonly version?: Version;
  /** Those that have any of its hand-ins. */
  readonly piles: readonly string[];
}

export interface Catalogue {
  /** Newest first. */
  readonly pieces: readonly Piece[];
  /** By lesson, the one that counts first. */
  readonly versions: ReadonlyMap<string, readonly Version[]>;
  readonly piles: ReadonlyMap<string, Pile>;
  /** By `PILE`, or by `PILE/NAME/HASH` for one hand-in. */
  readonly same: ReadonlyMap<string, Same>;
  /** The texts that a pile of version 1 matches. */
  fitsOf(pile: string): Pick<Version, "id" | "hash">[];
  /** The id of a pile's own texts, whatever they have since been said to be. */
  ownerOf(pile: string): string;
  /** The id of the piece that has a pile, or one hand-in of it. */
  homeOf(pile: string, key?: string): string;
}

/** A hand-in as it is stored. */
export interface Filed extends Entry {
  readonly key: string;
  readonly pile: string;
  readonly added: number;
  readonly isLive?: boolean;
}

export const textKey = ({ id, hash }: Pick<Version, "id" | "hash">): string => `text/${id}/${hash}`;
export const versionKey = ({ id, hash }: Version): string => `version/${id}/${hash}`;
/** A key without its first word. */
export const tail = (key: string): string => key.slice(key.indexOf("/") + 1);

/** The pile of the hand-ins that are made from one text. */
export function pileFor({ id, problem, wording }: Lesson | Answered): string {
  return problem ? `${id}.${problem}.${wording}` : id;
}

export function pileOf({ version, lesson }: HandIn): string {
  const { title, shape, blocks } = lesson;
  return version === 1 ? `_${longDigest(JSON.stringify([title, shape, blocks]))}` : pileFor(lesson);
}

/** The lesson's own id, from a pile's or a version's. */
export const stemOf = (id: string): string => id.split(".")[0]!;

/** By lesson, the one that counts first. */
export function shelved(all: Iterable<Version>): Map<string, Version[]> {
  const versions = new Map<string, Version[]>();
  for (const version of all) addTo(versions, version.id, version);
  for (const own of versions.values()) own.sort((a, b) => byClaim(a, b) || b.time - a.time);
  return versions;
}

/**
 * The id that a pile's texts have, or would have. The first problem to come has the lesson's own, and
 * any other has `ID.PROBLEM`. A wording has its own only if the teacher has called it new work.
 */
export function shelfOf(pile: string, versions: Catalogue["versions"]): string {
  const [id, problem] = pile.split(".") as [string, string?];
  if (!problem || versions.has(pile)) return pile;
  const [own, first] = [`${id}.${problem}`, versions.get(id)?.[0]];
  return !versions.has(own) && (first?.problem || problem) === problem ? id : own;
}

/** A pupil's work in a live class has one place, and each change replaces the last. */
export function handInKey({ code, handIn }: Entry, isLive?: boolean): string {
  const own = isLive ? `live-${longDigest(handIn.id)}` : longDigest(code);
  return `hand-in/${pileOf(handIn)}/${keyOfName(handIn.name)}/${own}`;
}

/** Negative if `a` has the better claim to mark its lesson. When it came plays no part. */
export function byClaim(a: Version, b: Version): number {
  const claims = ({ id, mayCorrect, hasKey, isQuoted, revision }: Version): number[] =>
    [mayCorrect !== id, hasKey, !isQuoted, revision].map(Number);
  const theirs = claims(b);
  return claims(a).reduce((order, claim, at) => order || theirs[at]! - claim, 0);
}

export async function readCatalogue(records: Records): Promise<Catalogue> {
  const under = async <Record extends Kept>(folder: string): Promise<Map<string, Record>> =>
    new Map([...(await records.read<Record>(folder))].map(([key, own]) => [tail(key), own]));
  const [all, piles, same, fitted, names] = await Promise.all([
    under<Version>("version/"),
    under<Pile>("pile/"),
    under<Same>("same/"),
    under<Fit>("fit/"),
    under<TextRecord>("name/"),
  ]);
  const versions = shelved(all.values());
  const fits = new Map<string, Pick<Version, "id" | "hash">[]>();
  for (const [key, { hash }] of fitted) {
    const [pile, id] = key.split("/") as [string, string];
    if (versions.has(id)) addTo(fits, pile, { id, hash });
  }
  const fitsOf: Catalogue["fitsOf"] = (pile) => fits.get(pile) ?? [];

  /** Follows corrections of corrections. Two devices may have made a circle of them. */
  function follow(start: string): string {
    const path = [start];
    for (let next; (next = same.get(path.at(-1)!)?.lesson) && versions.has(next); path.push(next)) {
      if (path.includes(next)) return path.slice(path.indexOf(next)).sort()[0]!;
    }
    return path.at(-1)!;
  }

  function ownerOf(pile: string): string {
    const [shelf, work] = [shelfOf(pile, versions), pile.split(".", 2).join(".")];
    // While they have no text, two problems wait apart. What was said of one then still stands.
    return versions.has(shelf) && (shelf === pile || !same.has(work)) ? shelf : work;
  }

  function homeOf(pile: string, key?: string): string {
    const told = key && same.get(tail(key))?.lesson;
    if (told && versions.has(told)) return follow(told);
    const home = follow(ownerOf(pile));
    // Version 1 does not say what board a question was about, so it may fit two weeks' homework.
    const [only, other] = new Set(fitsOf(pile).map(({ id }) => follow(id)));
    return home === pile && only && !other ? only : home;
  }

  const homes = new Map<string, string[]>();
  for (const pile of new Set([...versions.keys(), ...piles.keys()])) {
    addTo(homes, homeOf(pile), pile);
  }
  for (const key of same.keys()) {
    const [pile, name] = key.split("/") as [string, string?];
    const own = homes.get(homeOf(pile, `/${key}`));
    if (name !== undefined && own && !own.includes(pile)) own.push(pile);
  }
  const pieces = [...homes].map(([id, own]): Piece => {
    const [version] = versions.get(id) ?? [];
    const records = own.flatMap((pile) => [piles.get(pile) ?? [], versions.get(pile) ?? []].flat());
    const time = Math.min(...records.map((record) => record.time || Infinity));
    const title = version?.title ?? piles.get(own[0]!)!.title;
    const name = names.get(id)?.text;
    return { id, title, name, time: time < Infinity ? time : 0, version, piles: own };
  });
  pieces.sort((a, b) => b.time - a.time || (a.id < b.id ? -1 : 1));
  return { pieces, versions, piles, same, fitsOf, ownerOf, homeOf };
}

export interface Text {
  readonly text: string;
  readonly lesson: Lesson;
}

const texts = cache<Text>(60);

export async function readText(
  records: Records,
  version: Pick<Version, "id" | "hash">,
): Promise<Text | undefined> {
  const key = textKey(version);
  const text = (await records.read<TextRecord>(key)).get(key)?.text;
  return text === undefined ? undefined : texts(key, () => ({ text, lesson: readLesson(text) }));
}

const opened = cache<HandIn | undefined>(10_000);

export function openCode(code: string, known?: HandIn): HandIn | undefined {
  return opened(code, () => {
    const [found] = known ? [] : findHandIns(code);
    return found?.state === "whole" ? found.handIn : known;
  });
}

/** A piece's hand-ins, or only those whose names `isWanted`. No other piece's are read. */
export async function readHandIns(
  records: Records,
  { homeOf }: Catalogue,
  piece: Piece,
  { breathe, isWanted }: { breathe?: Breathe; isWanted?(name: string): boolean } = {},
): Promise<Filed[]> {
  const prefixes = piece.piles.map((pile) => `hand-in/${pile}/`);
  const filed: Filed[] = [];
  for (const [key, { code, time, isLive, isAlone }] of await readAll<CodeRecord>(
    records,
    prefixes,
  )) {
    const [, pile, name] = key.split("/") as [string, string, string];
    if (homeOf(pile, key) !== piece.id || isWanted?.(name) === false) continue;
    await breathe?.();
    const handIn = openCode(code);
    if (handIn) filed.push({ key, pile, code, handIn, added: time, isLive, isAlone });
  }
  return filed;
}
