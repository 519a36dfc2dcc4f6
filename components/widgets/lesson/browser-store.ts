import { isPupil } from "#lessons/pupil.ts";
import type { Store } from "#lessons/store.ts";

const PREFIX = "oddswap-lesson-";
const VERSION = 1;

function stored(lessonId: string): { version?: number; pupils?: unknown } {
  try {
    return Object(JSON.parse(localStorage.getItem(PREFIX + lessonId)!));
  } catch {
    return {};
  }
}

function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    // Storage is full, or blocked, as it often is in a frame.
    return false;
  }
}

export const BROWSER_STORE: Store = {
  isUsable() {
    const hasRoom = write("room", " ".repeat(2000));
    if (hasRoom) localStorage.removeItem(`${PREFIX}room`);
    return hasRoom;
  },
  load(lessonId) {
    const { version, pupils } = stored(lessonId);
    return version === VERSION && Array.isArray(pupils) ? pupils.filter(isPupil) : [];
  },
  save(lessonId, pupils) {
    // A later version's data is not ours to replace.
    if (stored(lessonId).version! > VERSION) return false;
    return write(lessonId, JSON.stringify({ version: VERSION, pupils }));
  },
  watch(listener) {
    const follow = ({ key }: StorageEvent): unknown => key === `${PREFIX}room` || listener();
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  },
};
