import { readStored, readStoredFields, storedUnder, writeStored } from "#runtime/storage.ts";

const PREFIX = "oddswap-draft-";
const CURRENT = "oddswap-current-draft";

export interface Draft {
  readonly id: string;
  readonly text: string;
  /** When it was last changed. */
  readonly time: number;
}

/** What the browser would not take is kept here, for as long as the page is open. */
const unsaved = new Map<string, Draft>();

/** What has been deleted can be brought back for as long. */
const deleted = new Map<string, Draft>();

export function newDraftId(): string {
  return Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
}

export function storedDraft(id: string): Draft | undefined {
  const { text, time } = readStoredFields(PREFIX + id);
  return typeof text === "string" ? { id, text, time: Number(time) || 0 } : undefined;
}

/** Newest first. */
export function listDrafts(): Draft[] {
  const ids = new Set([...storedUnder(PREFIX), ...unsaved.keys()]);
  return [...ids]
    .flatMap((id) => unsaved.get(id) ?? storedDraft(id) ?? [])
    .sort((a, b) => b.time - a.time);
}

export function saveDraft({ id, text, time }: Draft): void {
  deleted.delete(id);
  if (writeStored(PREFIX + id, JSON.stringify({ text, time }))) unsaved.delete(id);
  else unsaved.set(id, { id, text, time });
}

/** With no id, whether any draft would be lost with the page. */
export function isUnsaved(id?: string): boolean {
  return id ? unsaved.has(id) : unsaved.size > 0;
}

/** Drops what this page holds of a draft, and leaves what is stored. */
export function releaseDraft(id: string): void {
  unsaved.delete(id);
}

export function deletedDrafts(): Draft[] {
  // A tab that has one open saves it again.
  return [...deleted.values()].filter(({ id }) => !storedDraft(id));
}

export function deleteDraft(id: string): void {
  const draft = unsaved.get(id) ?? storedDraft(id);
  if (draft) deleted.set(id, draft);
  releaseDraft(id);
  writeStored(PREFIX + id);
  for (const waiting of [...unsaved.values()]) saveDraft(waiting);
}

/** The draft that was last in hand in any tab. If it is still blank, it is not stored. */
export function currentDraftId(): string | undefined {
  return readStored(CURRENT);
}

/** If this cannot be kept, the newest draft will stand in. */
export function makeCurrent(id: string): void {
  writeStored(CURRENT, id);
}
