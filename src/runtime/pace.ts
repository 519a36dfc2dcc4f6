/** Long enough for the browser to show the key, and too short to see. */
const GRACE_MS = 10;

/** The drawing that is being put off, if any is. */
let held: (() => void)[] | undefined;
let isLate = false;

/** Whether what is being drawn now was put off, and nobody has asked for it since. */
export function isDrawingLate(): boolean {
  return isLate;
}

/** Draws once the present work is over. A part goes after any whole widget, which may include it. */
export function drawSoon(draw: () => void, isWhole?: boolean): void {
  if (!held) queueMicrotask(draw);
  else if (isWhole) held.unshift(draw);
  else held.push(draw);
}

export function catchUp(): void {
  const draws = held ?? [];
  held = undefined;
  for (const draw of draws) draw();
}

/**
 * Puts all drawing off until just after a key or a drag, so that a slow device has two short
 * pauses and not one long one. The state changes at once, and the next action finds it drawn.
 */
export function drawAfter(event: Event): void {
  if (!event.isTrusted || held) return;
  held = [];
  setTimeout(() => {
    isLate = true;
    queueMicrotask(() => (isLate = false));
    catchUp();
  }, GRACE_MS);
  const root = (event.target as Node).getRootNode();
  for (const type of ["keydown", "beforeinput", "pointerdown", "focusout"]) {
    root.addEventListener(type, catchUp, true);
    held.push(() => root.removeEventListener(type, catchUp, true));
  }
}
