/* Storage may be full, or blocked as it often is in a frame. None of these throws. */

export function readStored(key: string): string | undefined {
  try {
    return localStorage.getItem(key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The fields of a stored JSON object, or none. */
export function readStoredFields(key: string): Readonly<Record<string, unknown>> {
  try {
    return Object(JSON.parse(readStored(key)!));
  } catch {
    return {};
  }
}

/** Says whether it could. With no text, it removes the key. */
export function writeStored(key: string, text?: string): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** What follows `prefix` in each key that starts with it. */
export function storedUnder(prefix: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
