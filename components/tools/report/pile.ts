import { readStored, storedUnder, writeStored } from "#runtime/storage.ts";

/*
 * What the teacher has collected is a set of texts: codes, packed lessons, and notes of broken
 * codes. Each is a key of its own in storage, so two tabs that add at once cannot undo each other.
 */

const PREFIX = "oddswap-report:";
const CHOSEN = "oddswap-report";

/** What the browser would not take is kept here, for as long as the page is open. */
const unsaved = new Map<string, number>();
let chosen: string | undefined;

/** Each item with the time at which it was added, oldest first. */
export function readPile(): Map<string, number> {
  const stored = storedUnder(PREFIX).map(
    (item) => [item, Number(readStored(PREFIX + item))] as const,
  );
  return new Map([...stored, ...unsaved].sort((a, b) => a[1] - b[1]));
}

export function keep(item: string, time: number): void {
  if (writeStored(PREFIX + item, String(time))) unsaved.delete(item);
  else unsaved.set(item, time);
}

export function discard(item: string): void {
  unsaved.delete(item);
  writeStored(PREFIX + item);
}

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** The assignment in view: this tab's, or else the last that was chosen in any. */
export function readChosen(): string | undefined {
  return (chosen ??= readStored(CHOSEN));
}

export function keepChosen(id: string | undefined): void {
  chosen = id;
  writeStored(CHOSEN, id);
}

export function isAboutPile({ key }: StorageEvent): boolean {
  return key === null || key.startsWith(PREFIX);
}
