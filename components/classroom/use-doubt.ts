import { useLayoutEffect, useState } from "preact/hooks";
import { nameKey, timeNow } from "#classroom/pupil.ts";
import type { Turn } from "./use-turn.ts";

/** In seconds. A tablet that has lain this long may be in other hands. */
const LONG_ABSENCE = 300;

/** The pupils who have been at work since this page was opened, or last woke. */
const present = new Set<string>();

/**
 * Whether work should be covered until somebody says whose it is: on coming back to it, either after
 * a while or on a device that others use. Also gives the way to say so.
 */
export function useDoubt({
  pupil,
  others,
  store,
}: Turn): [isInDoubt: boolean, settle: (id?: string) => void] {
  const [, redraw] = useState({});
  const hasWork = (pupil.name !== "" && pupil.seen) || Object.keys(pupil.works).length > 0;
  const isStale = timeNow() - (pupil.seen ?? Infinity) >= LONG_ABSENCE;
  // Their own work on another week's lesson is no sign of anybody else.
  const isShared = others.some(
    (own) => !own.isInherited || nameKey(own.name) !== nameKey(pupil.name),
  );
  if (!hasWork || store.learner || !(isStale || isShared)) present.add(pupil.id);

  useLayoutEffect(() => {
    let hidden = Infinity;
    function follow(): void {
      if (document.hidden) hidden = timeNow();
      else if (timeNow() - hidden >= LONG_ABSENCE) redraw((present.clear(), {}));
    }
    document.addEventListener("visibilitychange", follow);
    return () => document.removeEventListener("visibilitychange", follow);
  }, []);

  return [!present.has(pupil.id), (id = pupil.id) => redraw({ present: present.add(id) })];
}
