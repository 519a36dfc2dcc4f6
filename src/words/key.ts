import type { Pattern } from "./compile.ts";

/** A short name for a message (FNV-1a), so that a translation need not carry its English. */
export function keyOf(english: Pattern): string {
  const text = JSON.stringify(english);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
