import { directionOf, press } from "./clicker.ts";
import { keepFitted } from "./fit.ts";

/**
 * Takes the full screen where the browser allows it, and the whole window where it does not.
 * Returns the way to stop.
 */
export function project(root: HTMLElement, leave: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  const isFullScreen = (): boolean => root.matches(":fullscreen");
  const onKey = (event: KeyboardEvent): void => {
    if (root.querySelector("dialog[open]")) return;
    const direction = directionOf(event);
    if (event.key === "Escape" && !event.defaultPrevented) leave();
    if (direction && press(root, direction)) event.preventDefault();
  };
  // The page behind is covered, so the focus must not wander into it.
  const keepFocus = (event: FocusEvent): void => {
    if (!event.composedPath().includes(root)) root.focus();
  };

  const fitting = keepFitted(root, root.querySelector(".frame-body")!);
  root.requestFullscreen?.().catch(() => {});
  root.focus();
  addEventListener("keydown", onKey, { signal });
  addEventListener("focusin", keepFocus, { signal });
  root.addEventListener("fullscreenchange", () => isFullScreen() || leave(), { signal });

  return () => {
    listening.abort();
    fitting.stop();
    if (isFullScreen()) void document.exitFullscreen();
    root.querySelector<HTMLElement>(".frame-projector")?.focus();
  };
}
