import { readLesson } from "#lessons/lesson.ts";
import type { Line } from "#classroom/scorm/courier.ts";
import { findPlatform } from "#classroom/scorm/platform.ts";
import type { Version } from "#classroom/scorm/versions.ts";
import { memoryStore, replaceStore } from "#classroom/store.ts";
import { beginAlone } from "./alone.ts";

/** Whether this page's own server answers. It blocks, as the platform's save has just done. */
function isAnswered(): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("HEAD", location.href, false);
    request.setRequestHeader("Cache-Control", "no-cache");
    request.send();
    return request.status < 500;
  } catch {
    return false;
  }
}

function watchLine(): Line {
  // The page has only just come from there, so a failure now means that it may not ask.
  const mayAsk = isAnswered();
  return {
    isHidden: () => document.hidden,
    isOffline: () => !navigator.onLine,
    isAnswered: () => !mayAsk || isAnswered(),
  };
}

/** Runs in a package's page. With no platform, that is an ordinary offline lesson. */
export default function launch(): void {
  const element = document.querySelector<HTMLElement>("[data-scorm]")!;
  const platform = findPlatform(window, element.dataset.scorm as Version);
  if (!platform) return;
  const lesson = readLesson(element.getAttribute("source")!);
  const attempt = beginAlone(platform, lesson, watchLine());
  replaceStore(attempt ?? { ...memoryStore(), isUsable: () => false });
  if (!attempt) return;
  // A phone may discard a hidden page without another word. What it sent is confirmed on its return.
  document.addEventListener("visibilitychange", attempt.flush);
  addEventListener("online", attempt.flush);
  addEventListener("pagehide", ({ persisted }) => (persisted ? attempt.flush() : attempt.finish()));
}
