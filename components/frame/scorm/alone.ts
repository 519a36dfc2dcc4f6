import { beginAttempt, type Attempt } from "#classroom/scorm/attempt.ts";
import type { Line } from "#classroom/scorm/courier.ts";
import type { Platform } from "#classroom/scorm/platform.ts";
import type { Lesson } from "#lessons/lesson.ts";

/**
 * An attempt that stops writing once the pupil works on it in another tab. A platform gives each tab
 * the work as it stood on opening, so this one's would replace first answers, or a hand-in.
 */
export function beginAlone(platform: Platform, lesson: Lesson, line: Line): Attempt | undefined {
  const tabs = new BroadcastChannel(`oddswap-scorm ${lesson.id} ${location.pathname}`);
  let isLatest = true;
  tabs.addEventListener("message", () => (isLatest = false));
  const guarded: Platform = {
    ...platform,
    set: (name, value) => isLatest && platform.set(name, value),
    commit: () => isLatest && platform.commit(),
    finish: () => isLatest && platform.finish(),
  };
  const attempt = beginAttempt(guarded, lesson, line);
  if (!attempt || attempt.isPreview) return attempt;
  return {
    ...attempt,
    save(...work) {
      const isKept = attempt.save(...work);
      if (isKept && isLatest) tabs.postMessage("saved");
      return isKept;
    },
  };
}
