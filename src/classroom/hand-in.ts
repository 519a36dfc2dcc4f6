import { isWork, type Try, type Work } from "#exercises/work.ts";
import { seal, unseal } from "#lessons/envelope.ts";
import type { Lesson } from "#lessons/lesson.ts";
import { range } from "#maths/lists.ts";
import { tidyName, type Pupil } from "./pupil.ts";
import { earlierWording } from "./rewording.ts";
import { counted } from "./rules.ts";
import { questionKey, type Works } from "./score.ts";

const PREFIX = "ODDSWAP";
const VERSION = 2;
/** Of the data inside one hand-in. */
const LIMIT = 2_000_000;
const MOST_QUESTIONS = 200;
const TITLE_LIMIT = 60;

/** What a hand-in says of the lesson that it answers. */
export interface Answered {
  /** Empty in version 1, which has a `shape` instead. */
  readonly id: string;
  readonly shape?: string;
  readonly revision: number;
  /** Digests of what its prose posed, and of all its prose. Earlier hand-ins have neither. */
  readonly problem?: string;
  readonly wording?: string;
  /** Its start, for a person to know it by. */
  readonly title: string;
  /** The key of each block of questions, and how many it asks. */
  readonly blocks: readonly (readonly [key: string, count: number])[];
}

/** It holds no marks: whoever reads it marks it again. */
export interface HandIn extends Pick<Pupil, "name" | "begunAs" | "id" | "seed" | "isAfterKey"> {
  readonly version: number;
  /** In seconds since 1970, by the pupil's clock. */
  readonly time: number;
  readonly mode: Lesson["mode"];
  readonly lesson: Answered;
  /** By the keys of the lesson as the pupil had it. See `worksFor`. */
  readonly works: Works;
  /** The whole lesson, when it is a plain set of exercises. */
  readonly source?: string;
}

export type Found = { readonly index: number } & (
  | { readonly state: "whole"; readonly code: string; readonly handIn: HandIn }
  /** The name is there if enough of the code is. */
  | { readonly state: "cut-off" | "damaged" | "later-version"; readonly name?: string }
);

/** Untried is 0. Otherwise: hints, tries before the solution or −1, the tries, and any earlier ones. */
function packWork(work?: Work): unknown {
  const { hints = 0, shown = -1, tries = [], earlier } = work ?? {};
  if (!hints && shown < 0 && tries.length === 0 && !earlier) return 0;
  return [hints, shown, ...tries, ...(earlier ? [{ earlier }] : [])];
}

export function packBlocks(blocks: Answered["blocks"], works: Works): unknown[] {
  return blocks.map(([key, count]) => [
    key,
    ...range(count).map((index) => packWork(works[questionKey(key, index)])),
  ]);
}

export function writeHandIn(lesson: Lesson, pupil: Pupil, source?: string): string {
  const { name, begunAs, id, seed, handedIn = 0, isAfterKey } = pupil;
  const blocks = lesson.steps
    .flatMap((step) => step.blocks)
    .flatMap((block): Answered["blocks"] => {
      if (block.type === "ask") return [[block.key, 1]];
      return block.type === "exercise" ? [[block.key, block.set.count]] : [];
    });
  const title = [...lesson.title].slice(0, TITLE_LIMIT).join("");
  const isHomework = Number(lesson.mode === "homework");
  const { wording } = earlierWording(lesson, pupil) ?? lesson;
  const prose = lesson.problem ? `${lesson.problem}.${wording}` : undefined;
  const more = { revision: lesson.revision, prose, begunAs, isAfterKey, source };
  // The name goes first, so that it can be made out in a code that has been cut off.
  const data = [tidyName(name), id, seed, handedIn, isHomework, title, lesson.id];
  return seal(
    PREFIX + VERSION,
    JSON.stringify([...data, packBlocks(blocks, counted(pupil)), more]),
  );
}

function unpackWork([hints, shown, ...rest]: unknown[]): Work {
  const { earlier } = Object(rest.at(-1)) as { earlier?: Try[] };
  const tries = earlier ? rest.slice(0, -1) : rest;
  const work = { tries, hints, ...(shown !== -1 && { shown }), ...(earlier && { earlier }) };
  if (!isWork(work)) throw new TypeError("work");
  return work;
}

/** Throws for anything that no release would have written. */
function unpack(json: string, version: number): HandIn {
  const [name, id, seed, time, isHomework, title, known, answers, last] = JSON.parse(json);
  const more = version === 1 ? { source: last } : last;
  const { revision = 1, prose, begunAs, isAfterKey, source } = more;
  const [, problem, wording] = prose === undefined ? [] : /^(\w{1,6})\.(\w{0,6})$/.exec(prose)!;
  const works: Record<string, Work> = {};
  let total = 0;
  const blocks = (answers as [string, ...unknown[][]][]).map(([key, ...packed]) => {
    if (!/^[a-z\d-]{1,50}$/.test(key) || (total += packed.length) > MOST_QUESTIONS) {
      throw new RangeError(key);
    }
    packed.forEach((own, index) => own && (works[questionKey(key, index)] = unpackWork(own)));
    return [String(key), packed.length] as const;
  });
  const texts = [name, id, seed, title, known, source ?? "", begunAs ?? ""];
  const isCount = (own: number): boolean => Number.isInteger(own) && own >= 0 && own < 1e11;
  const isSound = texts.every((own) => typeof own === "string") && [time, revision].every(isCount);
  if (!isSound || !/^[a-z\d]{0,20}$/.test(seed)) throw new TypeError(name);
  return {
    version,
    name: tidyName(name),
    id,
    seed,
    time,
    mode: isHomework ? "homework" : "practice",
    lesson: {
      ...(version === 1 ? { id: "", shape: known } : { id: known }),
      ...(problem && { problem, wording }),
      revision,
      title,
      blocks,
    },
    works,
    ...(begunAs && { begunAs: tidyName(begunAs) }),
    ...(isAfterKey && { isAfterKey: true }),
    ...(source && { source }),
  };
}

function nameIn(start: string): string | undefined {
  try {
    return tidyName(JSON.parse(/^\[("(?:[^"\\]|\\.){1,200}")/.exec(start)![1]!));
  } catch {
    return undefined;
  }
}

function open(version: string, sealed: string, index: number): Found {
  if (Number(version) > VERSION) return { index, state: "later-version" };
  const { state, text, digits } = unseal(sealed, LIMIT);
  try {
    const code = PREFIX + version + digits;
    if (state === "whole") return { index, state, code, handIn: unpack(text, Number(version)) };
  } catch {
    // Sound as a code, but not a hand-in.
  }
  return { index, state: state === "cut-off" ? state : "damaged", name: nameIn(text) };
}

/** Every hand-in in a text, wherever it sits and even if an email has wrapped it. */
export function findHandIns(pasted: string): Found[] {
  const text = pasted.replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"));
  // A length starts with a 0, or nearly, which tells a code from a mention of one.
  const starts = [...text.matchAll(/ODDSWAP([1-9])(?=(?:=?\s[\s>]{0,20})?0)/g)];
  return starts.map(({ 0: prefix, 1: version, index }, at) =>
    open(version!, text.slice(index + prefix.length, starts[at + 1]?.index), index),
  );
}
