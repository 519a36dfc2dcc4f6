import type { Lesson } from "#lessons/lesson.ts";
import { isReworded } from "#lessons/problem.ts";
import { riskOf } from "../migrations/hand-in-1.ts";
import { nameKey } from "../pupil.ts";
import { readCatalogue, readHandIns, readText, stemOf, tail, textKey } from "./catalogue.ts";
import type { Catalogue, Filed, Piece, Text, Version } from "./catalogue.ts";
import { claimOf, readRosters, seatingOf, type Roster, type Seating } from "./classes.ts";
import type { BrokenRecord } from "./collect.ts";
import { loadMarker, type Marker } from "./marker.ts";
import { addTo, cache, keyOfName, readAll } from "./records.ts";
import type { Breathe, Kept, Records } from "./records.ts";
import { markClass, type Report } from "./report.ts";
import { rowIdOf, type Doubt, type Marking, type Ruling } from "./rows.ts";

/** Hand-ins that no lesson marks. */
export interface Held {
  readonly piece: Piece;
  readonly entries: readonly Filed[];
}

/** One piece of work, opened for one class. */
export interface Book {
  readonly catalogue: Catalogue;
  readonly rosters: readonly Roster[];
  /** Absent if there is none at all. */
  readonly piece?: Piece;
  readonly roster?: Roster;
  /** The text that marks it. */
  readonly source?: Text;
  readonly entries: readonly Filed[];
  /** Absent until there is a lesson with its key. */
  readonly report?: Report;
  /** Those that came with this lesson, or have its title. */
  readonly held: readonly Held[];
  readonly broken: ReadonlyMap<string, BrokenRecord>;
  /** A text of which the teacher has yet to say whether it is a correction. */
  readonly undecided?: Version;
  /** The keys of the answers that the teacher has accepted for everybody. */
  readonly accepted: readonly string[];
}

export interface Wanted {
  /** By default, the latest that has the teacher's own lesson. */
  readonly piece?: string;
  /** Empty for everybody. By default, the class that handed it in. */
  readonly roster?: string;
  readonly breathe?: Breathe;
  /** Nobody is going to mark the written answers, so it does not matter what board they were about. */
  readonly leavesWords?: boolean;
}

const markers = cache<Promise<Marker>>(8);

/** What it takes to mark a piece's hand-ins. */
export async function markingOf(
  records: Records,
  { versions, same, fitsOf, ownerOf }: Catalogue,
  { id, piles, version }: Piece,
  lesson: Lesson,
  { leavesWords }: Wanted = {},
): Promise<Marking & { accepted: string[] }> {
  const [marks, accepts] = await Promise.all([
    readAll<Ruling>(
      records,
      piles.map((pile) => `mark/${pile}/`),
    ),
    readAll<Kept>(
      records,
      piles.map((pile) => `accept/${pile}/`),
    ),
  ]);
  const rulings = new Map<string, [string, Ruling][]>();
  for (const entry of marks) addTo(rulings, tail(tail(entry[0])), entry);
  const texts = new Map<string, Lesson | undefined>();
  for (const pile of piles.filter((own) => ownerOf(own) !== id)) {
    const fits = fitsOf(pile);
    const theirs =
      versions.get(ownerOf(pile))?.[0] ?? fits.find((own) => piles.includes(own.id)) ?? fits[0];
    texts.set(pile, theirs && (await readText(records, theirs))?.lesson);
  }
  const accepted = [...accepts.keys()];
  const marker = await markers([textKey(version!), ...accepted].join(), () =>
    loadMarker(lesson, new Set(accepted.map((key) => tail(tail(key))))),
  );

  // Of two texts that the teacher gave, any difference in the key has been put to them.
  const given = versions.get(id)!.filter(({ isQuoted }) => !isQuoted);
  const worded = await Promise.all(given.map((own) => readText(records, own)));
  const wordings = new Set(worded.map((own) => own?.lesson.wording));

  function doubtOf({ key, pile, handIn, isAlone }: Filed): Doubt | undefined {
    if (same.has(tail(key))) return undefined;
    const { revision = Infinity } = versions.get(ownerOf(pile))?.[0] ?? {};
    if (handIn.lesson.revision > revision) return "later-revision";
    const isUnseen = ownerOf(pile) === id && !wordings.has(handIn.lesson.wording);
    if (isUnseen && !same.has(pile) && isReworded(lesson, handIn.lesson)) return "reworded";
    const risk = isAlone && !same.has(pile) && riskOf(lesson, handIn);
    if (!risk) return undefined;
    return risk === "lesson" || (risk === "words" && leavesWords) ? "same-key" : "no-board";
  }

  const isBehind = versions.get(id)!.some(({ revision }) => revision > version!.revision);
  return { marker, rulings, accepted, doubtOf, isBehind, theirs: ({ pile }) => texts.get(pile) };
}

function likeliestClass(
  rosters: readonly Roster[],
  { id }: Piece,
  entries: readonly Filed[],
): Roster | undefined {
  const names = new Set(entries.map(({ handIn }) => keyOfName(handIn.name)));
  const claims = new Map(rosters.map((roster) => [roster, claimOf(roster, id, names)]));
  return rosters
    .filter((own) => claims.get(own))
    .sort((a, b) => claims.get(b)! - claims.get(a)!)[0];
}

/** The pieces that have no lesson. One whose hand-ins have each been placed is no longer held. */
async function readHeld(
  records: Records,
  catalogue: Catalogue,
  isWanted: (piece: Piece) => boolean,
): Promise<Held[]> {
  const pieces = catalogue.pieces.filter((piece) => !piece.version && isWanted(piece));
  return Promise.all(
    pieces.map(async (piece) => ({ piece, entries: await readHandIns(records, catalogue, piece) })),
  );
}

/** Those that came with this lesson or with none, but for any whose pupil has sent a whole one since. */
async function readBroken(
  records: Records,
  { homeOf, pieces }: Catalogue,
  { piece, entries, seating }: { piece?: Piece; entries: readonly Filed[]; seating?: Seating },
): Promise<Map<string, BrokenRecord>> {
  const notes = [...(await records.read<BrokenRecord>("broken/"))];
  const isShown = ({ beside, name, time }: BrokenRecord): boolean => {
    const home = beside && pieces.find(({ id }) => id === homeOf(beside));
    if (home && home.id !== piece?.id) return false;
    if (name === undefined) return true;
    const isResent = ({ handIn, added }: Filed): boolean =>
      added > time && nameKey(handIn.name) === nameKey(name);
    return !entries.some(isResent) && seating?.seatOf(keyOfName(name)) !== "elsewhere";
  };
  return new Map(notes.filter(([, note]) => isShown(note)));
}

/** Reads one piece's hand-ins and marks them. What it costs does not grow with the other pieces'. */
export async function openBook(records: Records, wanted: Wanted = {}): Promise<Book> {
  const { breathe } = wanted;
  const [whole, rosters] = await Promise.all([readCatalogue(records), readRosters(records)]);
  const parted = new Set([...whole.same.keys()].map((key) => key.split("/")[0]));
  const emptied = (
    await readHeld(records, whole, ({ piles }) => piles.some((pile) => parted.has(pile)))
  ).flatMap((own) => (own.entries.length === 0 ? own.piece : []));
  const pieces = whole.pieces.filter((own) => !emptied.includes(own));
  const catalogue = { ...whole, pieces };
  const piece =
    pieces.find(({ id }) => wanted.piece && id === catalogue.homeOf(wanted.piece)) ??
    pieces.find(({ version }) => version && !version.isQuoted) ??
    pieces[0];
  if (!piece) {
    const broken = await readBroken(records, catalogue, { entries: [] });
    return { catalogue, rosters, entries: [], held: [], broken, accepted: [] };
  }

  const [entries, source] = await Promise.all([
    readHandIns(records, catalogue, piece, { breathe }),
    piece.version && readText(records, piece.version),
  ]);
  const roster =
    wanted.roster === ""
      ? undefined
      : (rosters.find(({ id }) => id === wanted.roster) ?? likeliestClass(rosters, piece, entries));
  const seating = roster && seatingOf(roster, rosters);
  const isNear = ({ id, title, piles }: Piece): boolean => {
    const { beside } = catalogue.piles.get(piles[0]!)!;
    const isTitled =
      title !== "" &&
      piece.title.startsWith(title) &&
      (title === piece.title || title.length >= 40);
    return (
      Boolean(source) &&
      (isTitled ||
        stemOf(id) === stemOf(piece.id) ||
        (beside !== undefined && catalogue.homeOf(beside) === piece.id))
    );
  };
  const isOurs = ({ handIn }: Filed): boolean => seating?.seatOf(rowIdOf(handIn)) !== "elsewhere";
  const [near, broken, marking] = await Promise.all([
    readHeld(records, catalogue, isNear),
    readBroken(records, catalogue, { piece, entries, seating }),
    source?.lesson.hasKey ? markingOf(records, catalogue, piece, source.lesson, wanted) : undefined,
  ]);
  const held = near
    .map((own) => ({ ...own, entries: own.entries.filter(isOurs) }))
    .filter((own) => own.entries.length > 0);
  const undecided = catalogue.versions
    .get(piece.id)
    ?.find(({ mayCorrect }) => mayCorrect && catalogue.versions.has(mayCorrect));
  const report = marking && (await markClass(marking, entries, { seating, breathe }));
  const accepted = marking?.accepted ?? [];
  return {
    catalogue,
    rosters,
    piece,
    roster,
    source,
    entries,
    report,
    held,
    broken,
    undecided,
    accepted,
  };
}
