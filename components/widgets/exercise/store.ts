import { useLayoutEffect, useState } from "preact/hooks";
import { NO_PROGRESS, readProgress, writeProgress, type Progress } from "#exercises/progress.ts";
import { useWidget } from "#runtime/context.ts";

const KEY = "oddswap-progress";

/** Takes over, for as long as the page is open, once storage has proved unusable. */
let unsaved: Progress | undefined;
const listeners = new Set<() => void>();

function load(): Progress {
  try {
    const progress = unsaved ?? readProgress(localStorage.getItem(KEY));
    if (progress !== "later-version") return progress;
  } catch {
    // Storage is blocked, as it often is in a frame.
  }
  return (unsaved = NO_PROGRESS);
}

/** Starts from what is stored now, since another tab may have written to it. */
export function changeProgress(change: (progress: Progress) => Progress): void {
  const progress = change(load());
  try {
    if (unsaved) unsaved = progress;
    else if (progress === NO_PROGRESS) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, writeProgress(progress));
  } catch {
    unsaved = progress;
  }
  for (const listener of listeners) listener();
}

/** Forgets everything. A full store refuses writing, but still allows this. */
export function clearProgress(): void {
  try {
    if (readProgress(localStorage.getItem(KEY)) !== "later-version") localStorage.removeItem(KEY);
  } catch {
    // Then nothing was stored.
  }
  changeProgress(() => NO_PROGRESS);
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
