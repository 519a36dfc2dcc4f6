/** A key's letter, in lower case. With another alphabet, it is the Latin letter in that place. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return (/^[ -~]/.test(key) ? key : code.replace("Key", "")).toLowerCase();
}
