/*
 * What the teacher has collected is a set of texts: codes, packed lessons, and notes of broken
 * codes. Each is a key of its own in storage, so two tabs that add at once cannot undo each other.
 */

const PREFIX = "oddswap-report:";
const CHOSEN = "oddswap-report";

/** What the browser would not take is kept here, for as long as the page is open. */
const unsaved = new Map<string, number>();
let chosen: string | undefined;

function stored(): [string, number][] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => [key.slice(PREFIX.length), Number(localStorage.getItem(key))]);
  } catch {
    return [];
  }
}

/** Says whether it could. With no text, it removes the key. */
function write(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    // Storage is full, or blocked.
    return false;
  }
}

/** Each item with the time at which it was added, oldest first. */
export function readPile(): Map<string, number> {
  return new Map([...stored(), ...unsaved].sort((a, b) => a[1] - b[1]));
}

export function keep(item: string, time: number): void {
  if (write(PREFIX + item, String(time))) unsaved.delete(item);
  else unsaved.set(item, time);
}

export function discard(item: string): void {
  unsaved.delete(item);
  write(PREFIX + item);
}

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** The assignment in view: this tab's, or else the last that was chosen in any. */
export function readChosen(): string | undefined {
  try {
    return (chosen ??= localStorage.getItem(CHOSEN) ?? undefined);
  } catch {
    return chosen;
  }
}

export function keepChosen(id: string | undefined): void {
  chosen = id;
  write(CHOSEN, id);
}

export function isAboutPile({ key }: StorageEvent): boolean {
  return key === null || key.startsWith(PREFIX);
}
