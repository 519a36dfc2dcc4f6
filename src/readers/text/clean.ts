import { msg } from "#words/message.ts";
import { faults } from "./input-error.ts";

export const TEXT_LIMIT = 100_000;

const fault = faults({
  "too-long": msg("That is {length, number} characters long. The limit is {limit, number}."),
});

export function checkLength({ length }: string): void {
  if (length > TEXT_LIMIT) throw fault("too-long", { length, limit: TEXT_LIMIT });
}

/**
 * Undoes what keyboards, word processors and spreadsheets do to text. Every reader starts here.
 * Tabs and line ends are kept, since they can mark cells and rows.
 */
export function cleanText(text: string): string {
  checkLength(text);
  if (!/[^\t\n -~]/.test(text)) return text;
  return (
    text
      .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
      .replace(/\p{Cf}/gu, "")
      .replace(/\p{Zs}/gu, " ")
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      // Only the full-width forms are folded: NFKC on everything would read 2³ as 23.
      .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
  );
}

/** Numbers and their separators alone. Such a text need not wait for a hundred patterns to compile. */
export function isBare(text: string): boolean {
  return !/[^\d\s,/()]/.test(text);
}

/** Writes each raised exponent after a caret, and parts it from what follows. */
export function withCarets(text: string): string {
  return text.replace(/[⁰¹²³⁴-⁻]+/g, (run) => `^${cleanText(run.normalize("NFKC"))} `);
}

const [CYRILLIC, LATIN] = ["аеіорсухАВЕІКМНОРСТХ", "aeiopcyxABEIKMHOPCTX"];

/** Turns the Cyrillic letters that nobody could tell from Latin ones into those. */
export function asLatin(text: string): string {
  return text.replace(/[А-і]/g, (letter) => LATIN[CYRILLIC.indexOf(letter)] ?? letter);
}
