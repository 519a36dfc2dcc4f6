/** FNV-1a. Stored hand-ins rely on it. It notices accidents, and is no defence against forgery. */
export function checksum(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** Six letters and digits that stand for some texts, however they are spaced. */
export function digest(...texts: readonly (string | number | boolean)[]): string {
  const plain = texts.map((text) => String(text).normalize().replace(/\s+/g, " ").trim());
  const sum = checksum(new TextEncoder().encode(plain.join("\n")));
  return (sum % 36 ** 6).toString(36).padStart(6, "0");
}
