import type { TeacherLine } from "#classroom-ui/live/teacher-line.ts";
import * as database from "#classroom-ui/teacher/database.ts";
import type { HandIn } from "#classroom/hand-in.ts";
import type { Seat } from "#classroom/live/protocol.ts";
import { entryOf, type Sight } from "#classroom/live/watch.ts";
import { handInKey, pileFor } from "#classroom/report/catalogue.ts";
import { collect } from "#classroom/report/collect.ts";
import type { Entry } from "#classroom/report/intake/gather.ts";
import { removing } from "#classroom/report/records.ts";
import { rowIdOf } from "#classroom/report/rows.ts";
import { unpackSource } from "#lessons/source.ts";

/** The teacher's marks are filed by a pupil's name and seat, and must follow a change of either. */
export async function copyMarks(
  { feed }: TeacherLine,
  from: Seat,
  to: Seat,
  except: readonly string[] = [],
): Promise<void> {
  const folderOf = (seat: Seat): string =>
    `mark/${pileFor(feed.state.room!.marker.lesson)}/${rowIdOf(seat as HandIn)}/`;
  const marks = await database.read(folderOf(from));
  const copies = [...marks].flatMap(([path, own]) => {
    const key = path.slice(folderOf(from).length);
    return except.includes(key) ? [] : [[folderOf(to) + key, own] as const];
  });
  await database.write(new Map(copies));
}

/** Keeps the teacher's records in step with a room. Returns the way to stop. */
export function fillReport({ feed }: TeacherLine, show: (piece: string) => void): () => void {
  const seen = new WeakSet<Sight>();
  /** The code last filed for each seat. */
  const filed = new Map<string, string>();
  let source: string | undefined;
  let queue = Promise.resolve();

  async function file(): Promise<void> {
    const { room, sights, removed, out } = feed.state;
    if (!room) return;
    const { marker } = room;
    const isOver = out === "ended";
    const changed = (all: readonly Sight[]): Entry[] =>
      all.flatMap((sight) => {
        if (seen.has(sight) && !isOver) return [];
        seen.add(sight);
        return entryOf(marker, sight, isOver) ?? [];
      });
    if (source !== room.source) {
      await collect(database, { lessons: [unpackSource(room.source)] }, { now: Date.now() });
      source = room.source;
      show(pileFor(marker.lesson));
    }
    const entries = changed(sights).filter(({ code, handIn }) => filed.get(handIn.id) !== code);
    for (const { code, handIn } of entries) filed.set(handIn.id, code);
    if (entries.length > 0) await collect(database, { entries }, { now: Date.now(), isLive: true });
    // The room keeps a removed pupil's work, so letting them back in brings their row back.
    const gone = changed(removed);
    for (const { handIn } of gone) filed.delete(handIn.id);
    await database.write(removing(gone.map((entry) => handInKey(entry, true))));
  }

  const follow = (): void => void (queue = queue.then(file).catch(console.error));
  follow();
  return feed.watch(follow);
}
