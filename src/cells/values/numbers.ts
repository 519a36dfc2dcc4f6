import type { Message } from "#words/message.ts";
import { fault } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { spend } from "../meter.ts";
import { SORTS, Thing, wordsIn, wrongSort, type Value, type Whole } from "./value.ts";

/** In lowest terms, with a bottom above 1. */
export class Fraction extends Thing {
  readonly top: bigint;
  readonly bottom: bigint;

  constructor(top: bigint, bottom: bigint) {
    super();
    this.top = top;
    this.bottom = bottom;
  }

  get sort(): Message {
    return SORTS.number;
  }

  get weight(): number {
    return 10 + wordsIn(this.top) + wordsIn(this.bottom);
  }

  write(): string {
    return `${this.top}/${this.bottom}`;
  }

  override key(): string {
    return `#${this.top.toString(16)}/${this.bottom.toString(16)}`;
  }
}

export type Exact = Whole | Fraction;

const SAFE = Number.MAX_SAFE_INTEGER;
const [MOST_SAFE, LEAST_SAFE] = [BigInt(SAFE), BigInt(-SAFE)];
const TOO_LARGE = 10n ** BigInt(LIMITS.digits);
const TOO_SMALL = -TOO_LARGE;

const tooManyDigits = (): Error => fault("digits", { limit: LIMITS.digits });

export function isExact(value: Value): value is Exact {
  return typeof value === "number" || typeof value === "bigint" || value instanceof Fraction;
}

export function asExact(value: Value): Exact {
  if (isExact(value)) return value;
  throw wrongSort(SORTS.number, value);
}

export function whole(big: bigint): Whole {
  if (big <= MOST_SAFE && big >= LEAST_SAFE) return Number(big);
  if (big >= TOO_LARGE || big <= TOO_SMALL) throw tooManyDigits();
  return big;
}

/** Pays for a product or a quotient of two bigints. */
function payFor(a: bigint, b: bigint): void {
  spend(8 + ((wordsIn(a) * wordsIn(b)) >> 2));
}

function times(a: bigint, b: bigint): bigint {
  payFor(a, b);
  return a * b;
}

export function smallGcd(a: number, b: number): number {
  while (b !== 0) {
    const rest = a % b;
    a = b;
    b = rest;
  }
  return Math.abs(a);
}

export function bigGcd(a: bigint, b: bigint): bigint {
  while (b > MOST_SAFE || b < LEAST_SAFE) {
    spend(10 + wordsIn(b));
    [a, b] = [b, a % b];
  }
  spend(20 + wordsIn(a));
  if (b === 0n) return a < 0n ? -a : a;
  return BigInt(smallGcd(Number(b), Number(a % b)));
}

/** `top` and `bottom` must have no common factor. */
function lowest(top: bigint, bottom: bigint): Exact {
  if (bottom === 0n) throw fault("by-zero");
  if (bottom < 0n) return lowest(-top, -bottom);
  if (bottom === 1n) return whole(top);
  return new Fraction(BigInt(whole(top)), BigInt(whole(bottom)));
}

function ratio(top: bigint, bottom: bigint): Exact {
  if (bottom === 0n) throw fault("by-zero");
  payFor(top, bottom);
  const common = bigGcd(top, bottom);
  return lowest(top / common, bottom / common);
}

const topOf = (a: Exact): bigint => (typeof a === "object" ? a.top : BigInt(a));
const bottomOf = (a: Exact): bigint => (typeof a === "object" ? a.bottom : 1n);

/** Digits, with a minus sign or a decimal point if they have one. */
export function fromDecimal(text: string): Exact {
  const [before, after = ""] = text.split(".");
  if (!after && text.length < 16) return Number(text) + 0;
  return ratio(BigInt(before + after), 10n ** BigInt(after.length));
}

export function add(a: Exact, b: Exact): Exact {
  if (typeof a === "number" && typeof b === "number" && Math.abs(a + b) <= SAFE) return a + b;
  if (typeof a !== "object" && typeof b !== "object") {
    const sum = BigInt(a) + BigInt(b);
    spend(6 + (wordsIn(sum) >> 1));
    return whole(sum);
  }
  // Only a factor that the bottoms share can cancel, and it is usually small.
  const [p, q] = [bottomOf(a), bottomOf(b)];
  const shared = bigGcd(p, q);
  const top = times(topOf(a), q / shared) + times(topOf(b), p / shared);
  const common = bigGcd(top, shared);
  return lowest(top / common, times(p / shared, q / common));
}

export function negate(a: Exact): Exact {
  if (typeof a === "number") return 0 - a;
  spend(wordsIn(topOf(a)));
  return typeof a === "bigint" ? -a : new Fraction(-a.top, a.bottom);
}

export function absolute(a: Exact): Exact {
  return compareExact(a, 0) < 0 ? negate(a) : a;
}

export function subtract(a: Exact, b: Exact): Exact {
  return add(a, negate(b));
}

export function multiply(a: Exact, b: Exact): Exact {
  // Adding 0 turns −0 into 0.
  if (typeof a === "number" && typeof b === "number" && Math.abs(a * b) <= SAFE) return a * b + 0;
  if (typeof a !== "object" && typeof b !== "object") return whole(times(BigInt(a), BigInt(b)));
  const [one, other] = [bigGcd(topOf(a), bottomOf(b)), bigGcd(topOf(b), bottomOf(a))];
  const top = times(topOf(a) / one, topOf(b) / other);
  return lowest(top, times(bottomOf(a) / other, bottomOf(b) / one));
}

export function divide(a: Exact, b: Exact): Exact {
  if (typeof a === "number" && typeof b === "number" && a % b === 0) return a / b + 0;
  return multiply(a, lowest(bottomOf(b), topOf(b)));
}

export function floor(a: Exact): Whole {
  if (typeof a !== "object") return a;
  payFor(a.top, a.bottom);
  return whole(a.top / a.bottom - (a.top < 0n ? 1n : 0n));
}

/** The remainder has the sign of `b`, so −1 mod 3 is 2. */
export function modulo(a: Exact, b: Exact): Exact {
  if (b === 0) throw fault("by-zero");
  if (typeof a === "object" || typeof b === "object") {
    return subtract(a, multiply(b, floor(divide(a, b))));
  }
  if (typeof a === "number" && typeof b === "number") {
    const rest = a % b;
    return rest !== 0 && rest < 0 !== b < 0 ? rest + b : rest + 0;
  }
  const [p, q] = [BigInt(a), BigInt(b)];
  payFor(p, q);
  const rest = p % q;
  return whole(rest !== 0n && rest < 0n !== q < 0n ? rest + q : rest);
}

export function power(base: Exact, exponent: Whole): Exact {
  if (exponent === 2) return multiply(base, base);
  if (exponent < 0) return power(divide(1, base), -exponent);
  if (base === 0 || base === 1 || base === -1) {
    return exponent === 0 || (base === -1 && modulo(exponent, 2) === 0) ? 1 : base;
  }
  if (typeof base === "object") {
    return lowest(
      topOf(power(whole(base.top), exponent)),
      topOf(power(whole(base.bottom), exponent)),
    );
  }
  if (typeof exponent === "bigint") throw tooManyDigits();
  // By squaring, so that the limit on digits ends it early.
  let result: Exact = 1;
  for (let square: Exact = base, rest = exponent; rest > 0; rest = Math.floor(rest / 2)) {
    if (rest % 2 === 1) result = multiply(result, square);
    if (rest > 1) square = multiply(square, square);
  }
  return result;
}

/** Below, at or above 0, as `a` is below, at or above `b`. */
export function compareExact(a: Exact, b: Exact): number {
  if (typeof a !== "object" && typeof b !== "object") return a < b ? -1 : a > b ? 1 : 0;
  return compareExact(times(topOf(a), bottomOf(b)), times(topOf(b), bottomOf(a)));
}

/** The nearest double, or nearly, for drawing. */
export function approximate(a: Exact): number {
  if (typeof a !== "object") return Number(a);
  const shift = 64 + 4 * (a.bottom.toString(16).length - a.top.toString(16).length);
  return Number((a.top << BigInt(shift)) / a.bottom) * 2 ** -shift;
}
