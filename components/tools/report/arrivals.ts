import * as database from "#classroom-ui/teacher/database.ts";
import { restore } from "#classroom-ui/teacher/keeping.tsx";
import { isBackup } from "#classroom/report/backup.ts";
import { pileOf, readCatalogue, type Catalogue } from "#classroom/report/catalogue.ts";
import { collect, type Collected } from "#classroom/report/collect.ts";
import { gather } from "#classroom/report/intake/gather.ts";
import { checkTotalSize, type Upload } from "#classroom/report/intake/unwrap.ts";
import { noticeOf } from "#classroom/report/notices.ts";
import type { Breathe } from "#classroom/report/records.ts";
import type { Arrival } from "#classroom/report/versions.ts";
import { sum } from "#maths/lists.ts";
import { msg, type Words } from "#words/message.ts";
import { titleOf } from "./names.ts";
import { readyMadeFor, withLessonsNamed } from "./ready-made.ts";

const ARRIVALS: Readonly<Record<Arrival, Words>> = {
  added: msg("Added the lesson."),
  corrected: msg("Added the corrected lesson, and marked everybody again."),
  known: msg("This lesson is here already."),
  earlier: msg("That is an earlier text of this lesson. The later one still marks it."),
  keyless: msg("That is the pupils’ copy of a correction, and has no key."),
  undecided: msg("Added the lesson."),
};

export interface Arrived {
  /** Whether anything could be read. */
  readonly isAny: boolean;
  readonly news: Words[];
  /** The piece to turn to. */
  readonly piece?: string;
}

/** A folder cannot be read, and is then named as holding nothing. */
async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0)));
}

async function unpack(
  given: string | readonly File[],
): Promise<{ uploads: Upload[]; backups: File[] }> {
  if (typeof given === "string") {
    checkTotalSize(given.length);
    return {
      uploads: [{ name: "", bytes: new TextEncoder().encode(await withLessonsNamed(given)) }],
      backups: [],
    };
  }
  const backups: File[] = [];
  for (const file of given) if (isBackup(await bytesOf(file.slice(0, 100)))) backups.push(file);
  const files = given.filter((file) => !backups.includes(file));
  checkTotalSize(sum(files.map(({ size }) => size)));
  const uploads: Upload[] = [];
  for (const file of files) uploads.push({ name: file.name, bytes: await bytesOf(file) });
  return { uploads, backups };
}

/** What came, and where the hand-ins that are not for the piece now in view went. */
function newsOf({ lessons, fresh, beside }: Collected, { homeOf, pieces }: Catalogue): Words[] {
  const last = lessons.at(-1);
  const homes = fresh.map(({ handIn }) => homeOf(pileOf(handIn)));
  const elsewhere = pieces.flatMap((piece) => {
    const count = piece.id === beside ? 0 : homes.filter((id) => id === piece.id).length;
    const values = { count, title: titleOf(piece) };
    if (count === 0) return [];
    return piece.version
      ? msg(
          "{count, plural, one {# is} other {# are}} for “{title}”, which is in the menu.",
          values,
        )
      : msg(
          "{count, plural, one {# matches} other {# match}} no lesson here, and will wait in the menu as “{title}”.",
          values,
        );
  });
  const news = [
    last && ARRIVALS[beside === last.id ? last.arrival : "earlier"],
    fresh.length === 1 && msg("Added the hand-in from {name}.", { name: fresh[0]!.handIn.name }),
    fresh.length > 1 &&
      msg("Added {count, plural, one {# hand-in} other {# hand-ins}}.", { count: fresh.length }),
    ...elsewhere,
  ];
  return news.filter((line) => line !== false && line !== undefined);
}

/** Files what some text or files hold, and says what came of it. */
export async function takeIn(
  given: string | readonly File[],
  inView: string | undefined,
  breathe: Breathe,
): Promise<Arrived> {
  const { uploads, backups } = await unpack(given);
  const haul = await gather(uploads, breathe);
  haul.quoted.push(...(await readyMadeFor(haul.entries)));
  const restored: Words[] = [];
  for (const file of backups) restored.push(await restore(file));
  const collected = await collect(database, haul, { now: Date.now(), beside: inView });
  const news = newsOf(collected, await readCatalogue(database));
  const count = haul.broken.length;
  const again = noticeOf(
    "duplicate",
    collected.again.map(({ handIn }) => handIn.name),
  );
  return {
    isAny: haul.entries.length + collected.lessons.length > 0,
    piece: collected.beside,
    news: [
      ...restored,
      ...news,
      ...(count
        ? [msg("{count, plural, one {# code} other {# codes}} could not be read.", { count })]
        : []),
      ...[...again, ...haul.notices].map(({ words }) => words),
    ],
  };
}
