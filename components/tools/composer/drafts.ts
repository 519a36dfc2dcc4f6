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
  try {
    const { text, time } = JSON.parse(localStorage.getItem(PREFIX + id)!) as Draft;
    return typeof text === "string" ? { id, text, time: Number(time) || 0 } : undefined;
  } catch {
    return undefined;
  }
}

function storedIds(): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Newest first. */
export function listDrafts(): Draft[] {
  const ids = new Set([...storedIds(), ...unsaved.keys()]);
  return [...ids]
    .flatMap((id) => unsaved.get(id) ?? storedDraft(id) ?? [])
    .sort((a, b) => b.time - a.time);
}

export function saveDraft({ id, text, time }: Draft): void {
  deleted.delete(id);
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify({ text, time }));
    unsaved.delete(id);
  } catch {
    // Storage is full, or blocked.
    unsaved.set(id, { id, text, time });
  }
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
  if (storedDraft(id)) localStorage.removeItem(PREFIX + id);
  for (const waiting of [...unsaved.values()]) saveDraft(waiting);
}

/** The draft that was last in hand in any tab. If it is still blank, it is not stored. */
export function currentDraftId(): string | undefined {
  try {
    return localStorage.getItem(CURRENT) ?? undefined;
  } catch {
    return undefined;
  }
}

export function makeCurrent(id: string): void {
  try {
    localStorage.setItem(CURRENT, id);
  } catch {
    // The newest draft will stand in.
  }
}
