import type { Work } from "#exercises/work.ts";
import { marksOf } from "#lessons/ask.ts";
import { longDigest } from "#lessons/digest.ts";
import type { Lesson } from "#lessons/lesson.ts";
import { sum } from "#maths/lists.ts";
import type { HandIn } from "../hand-in.ts";
import type { LessonQuestion } from "../score.ts";
import type { Filed } from "./catalogue.ts";
import { digestOf, type Marked, type Marker } from "./marker.ts";
import { keyOfName, type Kept } from "./records.ts";

/** What the teacher has said of one pupil's answer. */
export interface Ruling extends Kept {
  readonly marks?: number;
  readonly outOf: number;
  readonly comment?: string;
  /** The digest of the answer that it was about. */
  readonly answer: string;
}

export interface Cell extends Marked {
  /** Absent while it counts neither for the pupil nor against them. */
  readonly got?: number;
  readonly outOf: number;
  readonly ruling?: Ruling;
  /** Every key under which a ruling on it is stored. A new one goes under the first. */
  readonly rulingKeys: readonly string[];
  /** It needs the teacher: it has no mark, or has changed since they gave one. */
  readonly isWaiting: boolean;
}

export interface Row {
  /** The same for each hand-in of one pupil's work. */
  readonly id: string;
  /** As the class list has it, if it does. */
  readonly name: string;
  /** Their key in the class list. */
  readonly member?: string;
  /** The one that counts is first. */
  readonly entries: readonly Filed[];
  readonly handIn: HandIn;
  readonly cells: readonly Cell[];
  readonly unplaced: readonly Work[];
  readonly score: number;
  readonly outOf: number;
  /** The score, with what was put right later. */
  readonly withRetries: number;
}

/**
 * Why a hand-in may not be for the text that marks it: it answers a correction that is not here, it is of
 * version 1 and names no board, or its prose was another. With the `same-key` or `reworded`, it is marked meanwhile.
 */
export type Doubt = "later-revision" | "no-board" | "same-key" | "reworded";

export interface Marking {
  readonly marker: Marker;
  /** By `ROW/QUESTION`, each with every key that it is stored under. */
  readonly rulings: ReadonlyMap<string, readonly (readonly [key: string, Ruling])[]>;
  theirs(entry: Filed): Lesson | undefined;
  doubtOf(entry: Filed): Doubt | undefined;
  /** Whether a later correction has been seen here, though not in the teacher's own copy. */
  readonly isBehind: boolean;
}

export function rowIdOf({ name, id }: HandIn): string {
  return `${keyOfName(name)}/${longDigest(id)}`;
}

function marksFor({ block }: LessonQuestion): number {
  return block.type === "ask" ? marksOf(block.ask) : 1;
}

/** Within one second, the later hand-in is the one with more in it. */
export function byTime(a: Filed, b: Filed): number {
  const effort = ({ handIn }: Filed): number =>
    sum(Object.values(handIn.works).map((work) => work.tries.length + work.hints));
  return a.handIn.time - b.handIn.time || effort(a) - effort(b) || (a.code < b.code ? -1 : 1);
}

/**
 * The first hand-in of homework counts, since a later one may have seen the answers. In practice a
 * later one has the same first answers and more besides, so there it is the latest.
 */
function inOrder(entries: readonly Filed[]): Filed[] {
  const sorted = entries.toSorted(byTime);
  const isFinal = ({ handIn, isLive }: Filed): boolean => handIn.mode === "homework" && !isLive;
  const latest = sorted.filter((entry) => !isFinal(entry)).reverse();
  // Work in progress has no time of its own.
  return [
    ...sorted.filter(isFinal),
    ...latest.sort((a, b) => (a.isLive || b.isLive ? b.added - a.added : 0)),
  ];
}

function cellOf(
  marked: Marked,
  asked: LessonQuestion,
  row: string,
  entry: Filed,
  { rulings }: Marking,
): Cell {
  const { outcome, key, answer = [] } = marked;
  const stored = [...new Set([key, asked.key])].flatMap(
    (own) => rulings.get(`${row}/${own}`) ?? [],
  );
  const [, ruling] = stored.sort((a, b) => b[1].time - a[1].time)[0] ?? [];
  const rulingKeys = [`mark/${entry.pile}/${row}/${key}`, ...stored.map(([own]) => own)];
  const outOf = marksFor(asked);
  const shared = { ...marked, outOf, ruling, rulingKeys };
  if (outcome === "not-set" || outOf === 0) return { ...shared, isWaiting: false };
  if (ruling?.marks !== undefined) {
    const isWaiting = ruling.answer !== digestOf(answer) || ruling.outOf !== outOf;
    const slips = ruling.marks > 0 ? [] : marked.slips;
    return { ...shared, got: Math.min(ruling.marks, outOf), slips, isWaiting };
  }
  const isWaiting = outcome === "written" || outcome === "unmarked";
  const got = isWaiting || !asked.isMarked ? undefined : Number(outcome === "first");
  return { ...shared, got, isWaiting };
}

export function withCells(
  row: Omit<Row, "score" | "outOf" | "withRetries" | "cells">,
  cells: readonly Cell[],
): Row {
  const counted = cells.filter(({ got }) => got !== undefined);
  const score = sum(counted.map(({ got }) => got!));
  const mended = counted.filter(
    ({ outcome, ruling }) => outcome === "later" && ruling?.marks === undefined,
  );
  const outOf = sum(counted.map((cell) => cell.outOf));
  return { ...row, cells, score, outOf, withRetries: score + mended.length };
}

/** One pupil's row. A question that a correction added is taken from the first hand-in that has it. */
export function rowOf(given: readonly Filed[], marking: Marking): Row {
  const { marker, theirs } = marking;
  const entries = inOrder(given);
  const { handIn } = entries[0]!;
  const id = rowIdOf(handIn);
  const scripts = entries
    .filter((entry) => entry.handIn.seed === handIn.seed || !handIn.seed)
    .map((entry) => ({ entry, ...marker.mark(entry.handIn, theirs(entry)) }));
  const cells = marker.deal().map((asked, at) => {
    const script = scripts.find((own) => own.cells[at]!.outcome !== "not-set") ?? scripts[0]!;
    return cellOf(script.cells[at]!, asked, id, script.entry, marking);
  });
  const seed = scripts.find(({ entry }) => entry.handIn.seed)?.entry.handIn.seed ?? "";
  const row = {
    id,
    name: handIn.name,
    entries,
    handIn: { ...handIn, seed },
    unplaced: scripts[0]!.unplaced,
  };
  return withCells(row, cells);
}
