import { longDigest, plainly } from "#lessons/digest.ts";
import { readLesson } from "#lessons/lesson.ts";
import { attempt } from "#readers/text/attempt.ts";
import type { HandIn } from "../hand-in.ts";
import { matches } from "../match.ts";
import { titleOf } from "../migrations/lesson-1.ts";
import { handInKey, openCode, pileOf, readCatalogue, readText, stemOf, tail } from "./catalogue.ts";
import type { Catalogue, CodeRecord, Fit, Pile } from "./catalogue.ts";
import type { Entry, Haul } from "./intake/gather.ts";
import type { Broken } from "./notices.ts";
import { addTo, edit, keysUnder, type Edits, type Kept, type Records } from "./records.ts";
import { addLesson, versionsOf, type Added } from "./versions.ts";

export interface Collected {
  /** The teacher's own, in order. */
  readonly lessons: readonly Added[];
  readonly fresh: readonly Entry[];
  /** Those that were here already. */
  readonly again: readonly Entry[];
  /** The piece that it all came with, and so the one to turn to. */
  readonly beside?: string;
}

export interface Circumstances {
  readonly now: number;
  /** The lesson in view. */
  readonly beside?: string;
  /** The codes are work in progress. */
  readonly isLive?: boolean;
  /** For what came earlier than `now`: by its code, its lesson's text or its note of a broken code. */
  readonly times?: ReadonlyMap<unknown, number>;
}

export type BrokenRecord = Broken & Kept & { readonly beside?: string };

/** Notes which texts each pile of version 1 matches, so that opening a report need read no other. */
async function fitPiles(records: Records, ids: ReadonlySet<string>): Promise<void> {
  const { piles, versions } = await readCatalogue(records);
  const edits = new Map<string, Fit>();
  for (const [pile, { answered, time }] of piles) {
    if (!answered) continue;
    for (const version of [...versions.values()].flat()) {
      const key = `fit/${pile}/${version.id}`;
      const isNew = ids.has(pile) || ids.has(version.id);
      if (!isNew || edits.has(key) || plainly(titleOf(version)) !== plainly(answered.title))
        continue;
      const { lesson } = (await readText(records, version)) ?? {};
      const isFit = lesson && matches(lesson, { version: 1, lesson: answered } as HandIn);
      if (isFit) edits.set(key, { hash: version.hash, time });
    }
  }
  await records.write(edits);
}

async function addLessons(
  records: Records,
  haul: Partial<Haul>,
  timeOf: (item: unknown) => number,
): Promise<{ own: Added[]; others: Added[] }> {
  const { entries = [], lessons = [], quoted = [], saved = [] } = haul;
  const [own, others]: [Added[], Added[]] = [[], []];
  const settled = new Set<string>();
  for (const text of saved)
    own.push(await addLesson(records, text, { time: timeOf(text), settled }));
  for (const text of new Set(lessons))
    own.push(await addLesson(records, text, { time: timeOf(text) }));
  // A plain set's hand-in carries its lesson.
  const carried = entries.map(({ code, handIn }) => [handIn.source, timeOf(code)] as const);
  for (const [text, time] of new Map([
    ...carried,
    ...quoted.map((text) => [text, timeOf(text)] as const),
  ])) {
    const isSound = text && attempt(() => readLesson(text));
    if (isSound) others.push(await addLesson(records, text, { time, isQuoted: true }));
  }
  return { own, others };
}

async function addHandIns(
  records: Records,
  entries: readonly Entry[],
  timeOf: (item: unknown) => number,
  isLive?: boolean,
): Promise<Pick<Collected, "fresh" | "again"> & { piles: Map<string, Pile> }> {
  const folders = entries.map(({ handIn }) => `hand-in/${pileOf(handIn)}/`);
  const have = new Set(await keysUnder(records, ["pile/", ...folders]));
  // Work in progress replaces the last of it, even if the pupil has been renamed since.
  const placeOf = (key: string): string => key.split("/").toSpliced(2, 1).join("/");
  const places = new Map(isLive ? [...have].map((key) => [placeOf(key), key]) : []);
  const edits = new Map<string, CodeRecord | undefined>();
  const piles = new Map<string, Pile>();
  const [fresh, again]: [Entry[], Entry[]] = [[], []];
  for (const entry of entries) {
    const { code, handIn, isAlone } = entry;
    const [key, pile, time] = [handInKey(entry, isLive), `pile/${pileOf(handIn)}`, timeOf(code)];
    const isAgain = have.has(key) && !isLive;
    (isAgain ? again : fresh).push(entry);
    if (isAgain) continue;
    openCode(code, handIn);
    edits.set(places.get(placeOf(key)) ?? key, undefined);
    edits.set(key, { code, time, ...(isLive && { isLive }), ...(isAlone && { isAlone }) });
    places.set(placeOf(key), key);
    const answered = handIn.version === 1 && { answered: handIn.lesson };
    if (!have.has(pile) && !piles.has(pile))
      piles.set(pile, { title: handIn.lesson.title, time, ...answered });
  }
  await records.write(new Map<string, Kept | undefined>([...edits, ...piles]));
  return { fresh, again, piles };
}

/** The lesson that some hand-ins came with: the one in view, unless none is for it and some are for another. */
function companionOf(
  { homeOf, versions }: Catalogue,
  entries: readonly Entry[],
  inView?: string,
): string | undefined {
  const homes = new Map<string, Entry[]>();
  for (const entry of entries) addTo(homes, homeOf(pileOf(entry.handIn)), entry);
  const fullest = [...homes].sort((a, b) => b[1].length - a[1].length).map(([id]) => id);
  if (inView && homes.has(inView)) return inView;
  return fullest.find((id) => versions.has(id)) ?? inView ?? fullest[0];
}

/** Files all that was found. Nothing that is there already is replaced or lost. */
export async function collect(
  records: Records,
  haul: Partial<Haul>,
  { now, beside: inView, isLive, times }: Circumstances,
): Promise<Collected> {
  const { entries = [], broken = [] } = haul;
  const timeOf = (item: unknown): number => times?.get(item) ?? now;
  const { own, others } = await addLessons(records, haul, timeOf);
  const { fresh, again, piles } = await addHandIns(records, entries, timeOf, isLive);
  for (const id of new Set([...piles.keys()].map((key) => stemOf(tail(key)))))
    await versionsOf(records, id);
  const touched = [...[...own, ...others].map(({ id }) => id), ...[...piles.keys()].map(tail)];
  if (touched.length > 0) await fitPiles(records, new Set(touched));
  // Version 1 did not say what had come with what.
  if (times) await records.write(notesOf(broken, timeOf));
  if (times || isLive) return { lessons: own, fresh, again };

  const catalogue = await readCatalogue(records);
  const last = own.at(-1);
  const beside = last ? catalogue.homeOf(last.id) : companionOf(catalogue, entries, inView);
  const placed = [...piles].map(([key, pile]) => edit(key, { ...pile, beside }));
  await records.write(new Map([...placed, ...notesOf(broken, timeOf, beside)]));
  return { lessons: own, fresh, again, beside };
}

function notesOf(
  broken: readonly Broken[],
  timeOf: (item: unknown) => number,
  beside?: string,
): Edits {
  const keyOf = (note: Broken): string => `broken/${longDigest(JSON.stringify([note, beside]))}`;
  return new Map(broken.map((note) => edit(keyOf(note), { ...note, time: timeOf(note), beside })));
}
