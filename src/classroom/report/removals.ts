import { readHandIns, tail, type Catalogue, type Piece } from "./catalogue.ts";
import { namesOf, seatingOf, type Roster } from "./classes.ts";
import type { BrokenRecord } from "./collect.ts";
import { piecesOf } from "./progress.ts";
import { DRAFTS, keyOfName, keysUnder, removing, type Edits, type Records } from "./records.ts";
import { rowIdOf } from "./rows.ts";

/** Removes hand-ins by their keys, with the marks and the piles that are then about nothing. */
export async function removingHandIns(records: Records, keys: readonly string[]): Promise<Edits> {
  const gone = new Set(keys);
  const folderOf = (key: string, depth: number): string => tail(key).split("/", depth).join("/");
  const piles = [...new Set(keys.map((key) => folderOf(key, 1)))];
  const left = (
    await keysUnder(
      records,
      piles.map((pile) => `hand-in/${pile}/`),
    )
  ).filter((key) => !gone.has(key));
  const kept = new Set(left.flatMap((key) => [folderOf(key, 1), folderOf(key, 2)]));
  const empty = piles.filter((pile) => !kept.has(pile));
  const about = await keysUnder(
    records,
    piles.flatMap((pile) => [`mark/${pile}/`, `same/${pile}/`]),
  );
  return removing([
    ...keys,
    ...about.filter((key) => !kept.has(folderOf(key, 2)) || gone.has(`hand-in/${tail(key)}`)),
    ...empty.map((pile) => `pile/${pile}`),
    ...(await keysUnder(
      records,
      empty.map((pile) => `fit/${pile}/`),
    )),
  ]);
}

/** One lesson, with its hand-ins and all that the teacher said about them. */
export async function removingPiece(
  records: Records,
  catalogue: Catalogue,
  piece: Piece,
): Promise<Edits> {
  const { homeOf, same } = catalogue;
  const ids = [piece.id, ...piece.piles.filter((pile) => homeOf(pile) === piece.id)];
  const all = await keysUnder(
    records,
    piece.piles.map((pile) => `hand-in/${pile}/`),
  );
  const handIns = all.filter((key) => homeOf(key.split("/")[1]!, key) === piece.id);
  const folders = ids.flatMap((id) => [`version/${id}/`, `text/${id}/`, `accept/${id}/`]);
  const isAbout = (key: string): boolean => ids.includes(key.split("/").at(-1)!);
  const broken = [...(await records.read<BrokenRecord>("broken/"))];
  return new Map([
    ...(await removingHandIns(records, handIns)),
    ...removing([
      ...(await keysUnder(records, folders)),
      ...(await keysUnder(records, ["name/", "fit/"])).filter(isAbout),
      ...(await records.keys("class/")).filter(
        (key) => key.split("/")[2] === "lesson" && isAbout(key),
      ),
      ...[...same].flatMap(([key, { lesson }]) => (ids.includes(lesson) ? `same/${key}` : [])),
      ...broken.flatMap(([key, { beside = "" }]) => (ids.includes(beside) ? key : [])),
    ]),
  ]);
}

/**
 * A class, or one `pupil` by their key, with their work on the class's lessons. Work under a name that another
 * class has too is kept, where that class did the same lesson.
 */
export async function removingPupils(
  records: Records,
  { catalogue, rosters }: { catalogue: Catalogue; rosters: readonly Roster[] },
  roster: Roster,
  pupil?: string,
): Promise<Edits> {
  const only = roster.members.find(({ key }) => key === pupil);
  if (pupil !== undefined && !only) return new Map();
  const names = namesOf(roster, only);
  const { seatOf } = seatingOf(roster, rosters);
  const theirs = await piecesOf(records, catalogue, rosters);
  const handIns: string[] = [];
  for (const piece of theirs.get(roster)!) {
    const sharers = rosters.filter((own) => own !== roster && theirs.get(own)!.includes(piece));
    const shared = new Set(sharers.flatMap((own) => [...namesOf(own)]));
    const isWanted = (name: string): boolean => names.has(name) && !shared.has(name);
    for (const { key, handIn } of await readHandIns(records, catalogue, piece, { isWanted })) {
      const seat = seatOf(rowIdOf(handIn));
      if (only ? seat === only : seat !== "elsewhere") handIns.push(key);
    }
  }
  const folder = `class/${roster.id}/`;
  const aliases = [...roster.aliases].filter(([, key]) => key === only?.key);
  const listed = only
    ? [`${folder}pupil/${only.key}`, ...aliases.map(([row]) => `${folder}alias/${row}`)]
    : await records.keys(folder);
  const broken = [...(await records.read<BrokenRecord>("broken/"))];
  const notes = broken.flatMap(([key, { name }]) =>
    name && names.has(keyOfName(name)) ? key : [],
  );
  return new Map([
    ...(await removingHandIns(records, handIns)),
    ...removing([...listed, ...notes]),
  ]);
}

/** All but the composer's drafts. */
export async function removingAll(records: Records): Promise<Edits> {
  return removing((await records.keys("")).filter((key) => !key.startsWith(DRAFTS)));
}
