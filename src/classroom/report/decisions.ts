import type { Try } from "#exercises/work.ts";
import { readLesson } from "#lessons/lesson.ts";
import { asNewWork } from "#lessons/revise.ts";
import { pileFor, readText, tail, textKey, versionKey } from "./catalogue.ts";
import type { Catalogue, Filed, Piece, Version } from "./catalogue.ts";
import { acceptance, digestOf } from "./marker.ts";
import type { Book } from "./open.ts";
import { edit, removing, type Edits, type Records } from "./records.ts";
import type { Cell, Ruling } from "./rows.ts";
import { versionOf, versionsOf } from "./versions.ts";

/* What a teacher decides, as edits to write. `undoing` gives the way back from any of them. */

/** Says that a held pile is for a lesson: all of it, with whatever joins it later, or `only` some. */
export function sayingSame(
  pile: string,
  lesson: string,
  time: number,
  only?: readonly Filed[],
): Edits {
  const keys = only?.map(({ key }) => tail(key)) ?? [pile];
  return new Map(keys.map((key) => edit(`same/${key}`, { lesson, time })));
}

/** The keys of what the teacher has said that brings hand-ins to a piece. */
export function saidSame({ same, homeOf }: Catalogue, { id }: Piece): string[] {
  return [...same].flatMap(([key, { lesson }]) => (homeOf(lesson) === id ? `same/${key}` : []));
}

/** Pupils' work on the earlier text carries over, and is marked with this one. */
export function asCorrected(
  { versions, homeOf }: Catalogue,
  version: Version,
  time: number,
): Edits {
  const { mayCorrect, ...rest } = version;
  if (mayCorrect === version.id) {
    const latest = Math.max(time, ...versions.get(version.id)!.map((own) => own.time + 1));
    return new Map([edit(versionKey(version), { ...rest, time: latest })]);
  }
  return new Map([
    edit(versionKey(version), { ...rest, time: version.time + 1 }),
    ...(homeOf(mayCorrect!) === version.id
      ? []
      : sayingSame(homeOf(mayCorrect!), version.id, time)),
  ]);
}

export function leavingOut(version: Version): Edits {
  return removing([versionKey(version), textKey(version)]);
}

/**
 * The earlier text keeps its hand-ins. One with the same id takes those that have its own prose, or if
 * that is the same too, it needs another id and to be given out again.
 */
export async function asAnother(
  records: Records,
  version: Version,
  time: number,
): Promise<{ id: string; edits: Edits }> {
  const { mayCorrect, ...rest } = version;
  if (mayCorrect !== version.id) {
    const edits = new Map([edit(versionKey(version), { ...rest, time: version.time + 1 })]);
    return { id: version.id, edits };
  }
  const [earlier] = (await versionsOf(records, version.id)).get(version.id)!;
  const [ours, theirs] = [(await readText(records, version))!, await readText(records, earlier!)];
  const pile = pileFor(ours.lesson);
  const isApart = pile !== version.id && pile !== pileFor(theirs!.lesson);
  const text = isApart ? ours.text : asNewWork(ours.text);
  const fresh = versionOf(text, readLesson(text), time, isApart ? pile : undefined);
  const added = [edit(versionKey(fresh), fresh), edit(textKey(fresh), { text, time })];
  return { id: fresh.id, edits: new Map([...leavingOut(version), ...added]) };
}

export function renaming({ id }: Piece, text: string, time: number): Edits {
  return new Map([edit(`name/${id}`, { text: text.trim(), time })]);
}

/** Gives some answers a mark, a comment or both. What is not named stays, and `undefined` takes it away. */
export function ruling(
  cells: readonly Cell[],
  change: Pick<Ruling, "marks" | "comment">,
  time: number,
): Edits {
  return new Map(
    cells.flatMap(({ ruling: before, rulingKeys, answer = [], outOf }) => {
      const about = { answer: digestOf(answer), outOf };
      // A comment alone does not say that the mark has been looked at again.
      const record: Ruling = {
        ...about,
        ...before,
        ...("marks" in change && about),
        ...change,
        time,
      };
      return [...removing(rulingKeys), edit(rulingKeys[0]!, record)];
    }),
  );
}

/** Makes an answer right for everybody who gave it, or who gives it later. Or takes that back. */
export function accepting(
  { piece, accepted }: Book,
  cells: readonly Cell[],
  key: string,
  answer: Try,
  time?: number,
): Edits {
  if (time === undefined) {
    const keys = [key, ...cells.map((cell) => cell.key)];
    return removing(
      accepted.filter((own) => keys.some((one) => own.endsWith(`/${acceptance(one, answer)}`))),
    );
  }
  const ruled = cells.filter((cell) => cell.ruling?.marks !== undefined);
  return new Map([
    edit(`accept/${piece!.id}/${acceptance(key, answer)}`, { time }),
    ...ruling(ruled, { marks: undefined }, time),
  ]);
}
