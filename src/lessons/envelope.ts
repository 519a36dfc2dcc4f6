import { deflateSync, Inflate, strToU8 } from "fflate";
import { checksum } from "./digest.ts";

/*
 * Text made fit for links, emails and spreadsheets: a prefix, four digits that give the length of
 * the rest, then a checksum and the deflated text. The digits are base 62, seven for five bytes,
 * since a run of letters and numbers is the one thing that no program reformats.
 */

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/** How many digits hold 0 to 5 bytes. */
const WIDTHS = [0, 2, 3, 5, 6, 7];
const LENGTH_WIDTH = 4;
const SUM_BYTES = 4;
/** What email puts into a long run: a line end with its quoting, or a quoted-printable break. */
const RUN = /(?:=?[\s\u200b\u00ad][\s>\u200b\u00ad]*)?([0-9A-Za-z]+)/y;

function toDigits(value: number, width: number): string {
  return width ? toDigits(Math.floor(value / 62), width - 1) + DIGITS[value % 62] : "";
}

function fromDigits(digits: string): number {
  return [...digits].reduce((value, digit) => value * 62 + DIGITS.indexOf(digit), 0);
}

function encode(bytes: Uint8Array): string {
  let digits = "";
  for (let at = 0; at < bytes.length; at += 5) {
    const group = bytes.subarray(at, at + 5);
    const value = group.reduce((sum, byte) => sum * 256 + byte, 0);
    digits += toDigits(value, WIDTHS[group.length]!);
  }
  return digits;
}

function decode(digits: string): Uint8Array {
  const bytes: number[] = [];
  for (let at = 0; at < digits.length; at += 7) {
    const group = digits.slice(at, at + 7);
    const value = fromDigits(group);
    for (let place = WIDTHS.indexOf(group.length) - 1; place >= 0; place--) {
      bytes.push(Math.floor(value / 256 ** place) % 256);
    }
  }
  return Uint8Array.from(bytes);
}

/** As much as can be inflated, a little at a time so that a bomb is stopped early. */
function inflate(bytes: Uint8Array, limit: number): string {
  const decoder = new TextDecoder();
  let text = "";
  const stream = new Inflate((chunk) => (text += decoder.decode(chunk, { stream: true })));
  try {
    for (let at = 0; at < bytes.length && text.length <= limit; at += 1024) {
      stream.push(bytes.subarray(at, at + 1024));
    }
  } catch {
    // The checksum tells of damage.
  }
  return text;
}

export function seal(prefix: string, text: string): string {
  const packed = deflateSync(strToU8(text), { level: 9 });
  const bytes = new Uint8Array(SUM_BYTES + packed.length);
  new DataView(bytes.buffer).setUint32(0, checksum(packed));
  bytes.set(packed, SUM_BYTES);
  const body = encode(bytes);
  return prefix + toDigits(body.length, LENGTH_WIDTH) + body;
}

export interface Opened {
  readonly state: "whole" | "cut-off" | "damaged" | "too-long";
  /** What was sealed, or whatever start of it could be made out. */
  readonly text: string;
  /** The envelope without its prefix or any line breaks. */
  readonly digits: string;
}

/** Opens the envelope at the start of `sealed`, whose prefix is gone. Anything may follow it. */
export function unseal(sealed: string, limit: number): Opened {
  let digits = "";
  let wanted = Infinity;
  RUN.lastIndex = 0;
  for (let run; digits.length < wanted && (run = RUN.exec(sealed));) {
    digits += run[1];
    if (wanted === Infinity && digits.length >= LENGTH_WIDTH) {
      wanted = LENGTH_WIDTH + fromDigits(digits.slice(0, LENGTH_WIDTH));
    }
  }
  digits = digits.slice(0, wanted);
  const bytes = decode(digits.slice(LENGTH_WIDTH));
  const packed = bytes.subarray(SUM_BYTES);
  if (digits.length < wanted) return { state: "cut-off", text: inflate(packed, limit), digits };
  const isSound = packed.length > 0 && new DataView(bytes.buffer).getUint32(0) === checksum(packed);
  const text = inflate(packed, limit);
  return { state: !isSound ? "damaged" : text.length > limit ? "too-long" : "whole", text, digits };
}
