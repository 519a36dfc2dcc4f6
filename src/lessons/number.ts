import { cleanText } from "#readers/text/clean.ts";

/** Exact, since a count of boards is past what a float can hold. */
export type Fraction = readonly [top: bigint, bottom: bigint];

const LONGEST = 200;
const GROUPED = /^[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?$/;

function readDecimal(text: string): Fraction | undefined {
  const plain = GROUPED.test(text) ? text.replace(/[, ]/g, "") : text.replace(",", ".");
  const [, whole, part = ""] = /^(\d*)(?:\.(\d*))?$/.exec(plain) ?? [];
  return whole || part ? [BigInt(whole + part), 10n ** BigInt(part.length)] : undefined;
}

/** Reads 12, 181,440, −0.5, 0,5 or 3/4. A comma before three digits parts thousands. */
export function readNumber(text: string): Fraction | undefined {
  if (text.length > LONGEST) return undefined;
  const [, sign, digits] = /^([+-]?) *(.*)$/s.exec(cleanText(text).replaceAll("$", "").trim())!;
  const parts = digits!.split(/[/⁄]/).map((part) => readDecimal(part.trim()));
  const [top, bottom] = parts.length === 1 ? [parts[0], [1n, 1n] as const] : parts;
  if (!top || !bottom || bottom[0] === 0n || parts.length > 2) return undefined;
  return [(sign === "-" ? -top[0] : top[0]) * bottom[1], top[1] * bottom[0]];
}

/**
 * The other way to read 1.000 or 2,500, as Spanish does. Marks must not depend on the language of
 * whoever does the marking, so an answer is given the benefit of both.
 */
export function withMarksExchanged(text: string): string | undefined {
  if (text.length > LONGEST) return undefined;
  const clean = cleanText(text);
  const isOpen = /^[^\d.,]*[1-9]\d{0,2}(,\d{3}|(\.\d{3})+(,\d+)?|( \d{3})+,\d+)\s*$/.test(clean);
  return isOpen ? clean.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")) : undefined;
}

export function isWithin([a, b]: Fraction, [c, d]: Fraction, [e, f]: Fraction = [0n, 1n]): boolean {
  const gap = a * d - c * b;
  return (gap < 0n ? -gap : gap) * f <= (e < 0n ? -e : e) * b * d;
}
