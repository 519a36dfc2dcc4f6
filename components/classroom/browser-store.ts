import { isPupil, type Pupil } from "#classroom/pupil.ts";
import type { Store } from "#classroom/store.ts";
import {
  hasRoom,
  isOnlyInMemory,
  PROBE,
  readStoredFields,
  storedUnder,
  writeStored,
} from "#runtime/storage.ts";

const PREFIX = "oddswap-work-";
const VERSION = 2;
/** Holds, for as long as the page is open, what must not replace a later version's data. */
const setAside = new Map<string, readonly Pupil[]>();

export const BROWSER_STORE: Store = {
  isUsable: () => setAside.size === 0 && !isOnlyInMemory(PREFIX) && hasRoom(),
  load(lessonId) {
    const { version, pupils } = readStoredFields(PREFIX + lessonId);
    const isOurs = version === VERSION && Array.isArray(pupils);
    return setAside.get(lessonId) ?? (isOurs ? pupils.filter(isPupil) : []);
  },
  save(lessonId, pupils) {
    const isLater = Number(readStoredFields(PREFIX + lessonId).version) > VERSION;
    if (isLater) setAside.set(lessonId, pupils);
    return !isLater && writeStored(PREFIX + lessonId, JSON.stringify({ version: VERSION, pupils }));
  },
  watch(listener) {
    const follow = ({ key }: StorageEvent): unknown => key === PROBE || listener();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  },
};

/** The ids in the store that start so. */
export function idsUnder(start: string): string[] {
  return storedUnder(PREFIX + start).map((rest) => start + rest);
}

/** Adds pupils from an earlier release's storage, after those who are there. Says whether it lasts. */
export function takeIn(lessonId: string, earlier: readonly Pupil[]): boolean {
  const present = BROWSER_STORE.load(lessonId);
  const all = [...present, ...earlier];
  const missing = earlier.filter((own) => all.find(({ id }) => id === own.id) === own);
  return missing.length === 0 || BROWSER_STORE.save(lessonId, [...present, ...missing], []);
}
