const SMALLEST_FONT = 16;
/** The room, in em, that a widget is given before it is shrunk to fit. */
const WIDTH = 44;
const HEIGHT = 24;

/** The largest type at which the widget fits the screen, with a little room left to grow. */
function fitToScreen(root: HTMLElement): void {
  let size = Math.max(SMALLEST_FONT, Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
  const floor = Math.max(SMALLEST_FONT, innerHeight / 48);
  for (;;) {
    root.style.fontSize = `${Math.floor(size)}px`;
    if (root.scrollHeight <= root.clientHeight || size <= floor) return;
    size = Math.max(floor, size * 0.94);
  }
}

/** Clickers send Page Down and Page Up, or the arrows, which a board or a field may want more. */
function directionOf(event: KeyboardEvent): "next" | "back" | undefined {
  if (event.defaultPrevented) return undefined;
  const isField = (event.composedPath()[0] as Element).matches("input, textarea, select");
  if (event.key === "PageDown" || (event.key === "ArrowRight" && !isField)) return "next";
  if (event.key === "PageUp" || (event.key === "ArrowLeft" && !isField)) return "back";
  return undefined;
}

/** Presses the first button marked `data-step` that can act: the next step, then the reveal. */
function step(root: HTMLElement, direction: string): boolean {
  const usable = `[data-step="${direction}"]:not(:disabled, [aria-disabled="true"])`;
  const last = `[data-step="${direction}-last"]`;
  const button = root.querySelector<HTMLElement>(usable) ?? root.querySelector<HTMLElement>(last);
  button?.click();
  return Boolean(button);
}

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
    if (direction && step(root, direction)) event.preventDefault();
  };
  // The page behind is covered, so the focus must not wander into it.
  const keepFocus = (event: FocusEvent): void => {
    if (!event.composedPath().includes(root)) root.focus();
  };

  fitToScreen(root);
  root.requestFullscreen?.().catch(() => {});
  root.focus();
  addEventListener("resize", () => fitToScreen(root), { signal });
  addEventListener("keydown", onKey, { signal });
  addEventListener("focusin", keepFocus, { signal });
  root.addEventListener("fullscreenchange", () => isFullScreen() || leave(), { signal });

  return () => {
    listening.abort();
    root.style.fontSize = "";
    if (isFullScreen()) void document.exitFullscreen();
    root.querySelector<HTMLElement>(".frame-projector")?.focus();
  };
}
