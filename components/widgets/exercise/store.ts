import { useLayoutEffect, useState } from "preact/hooks";
import { NO_PROGRESS, readProgress, writeProgress, type Progress } from "#exercises/progress.ts";
import { useWidget } from "#runtime/context.ts";

const KEY = "oddswap-progress";
const EMPTY = writeProgress(NO_PROGRESS);
/** About what a long set needs. */
const ROOM = 4000;

/** Takes over, for as long as the page is open, while storage is unusable. */
let unsaved: Progress | undefined;
let isProbed = false;
const listeners = new Set<() => void>();

/** Finds out that storage is full before anybody has work to lose. */
function probe(): void {
  if (isProbed) return;
  isProbed = true;
  localStorage.setItem(`${KEY}-room`, "0".repeat(ROOM));
  localStorage.removeItem(`${KEY}-room`);
}

function load(): Progress {
  if (unsaved) return unsaved;
  let progress = NO_PROGRESS;
  try {
    const stored = readProgress(localStorage.getItem(KEY));
    if (stored !== "later-version") {
      progress = stored;
      probe();
      return progress;
    }
  } catch {
    // Storage is full, or blocked as it often is in a frame.
  }
  return (unsaved = progress);
}

/** Starts from what is stored now, since another tab may have written to it. */
export function changeProgress(change: (progress: Progress) => Progress): void {
  const progress = change(load());
  const text = writeProgress(progress);
  try {
    unsaved = progress;
    if (readProgress(localStorage.getItem(KEY)) !== "later-version") {
      if (text === EMPTY) localStorage.removeItem(KEY);
      else localStorage.setItem(KEY, text);
      unsaved = undefined;
    }
  } catch {
    // It stays unsaved, and the next change tries again.
  }
  for (const listener of listeners) listener();
}

export function useProgress(): { progress: Progress; isSaved: boolean } {
  const isStill = Boolean(useWidget().stage.still);
  const [progress, setProgress] = useState(() => (isStill ? NO_PROGRESS : load()));

  useLayoutEffect(() => {
    const reload = (): void => setProgress(load());
    listeners.add(reload);
    addEventListener("storage", reload);
    return () => {
      listeners.delete(reload);
      removeEventListener("storage", reload);
    };
  }, []);

  return { progress, isSaved: !unsaved };
}
