import { inversionsOf } from "#maths/permutation/inversions.ts";
import { pick, seededRandom } from "#maths/random.ts";

export interface Crossing {
  /** The places, on the upper row, of the two strings. */
  readonly pair: readonly [number, number];
  /** In places from the left. */
  readonly x: number;
  /** From 0 on the upper row to 1 on the lower. */
  readonly y: number;
}

/** The string from place `i` is at `i + (ends[i] − i)·y + bows[i]·y·(1 − y)`. */
export interface Strings {
  readonly bows: readonly number[];
  readonly crossings: readonly Crossing[];
}

/** While two bows differ by less than 4, those strings cross exactly when straight ones would. */
const MOST_BOW = 1.8;
const TRIES = 250;
const MOST_TO_SEPARATE = 50;
/** Marks this many places apart do not touch. */
const CLEARANCE = 0.3;

function crossingsOf(ends: readonly number[], bows: readonly number[]): Crossing[] {
  return inversionsOf(ends).map(([a, b]) => {
    const [top, bottom, bow] = [b - a, ends[b]! - ends[a]!, bows[b]! - bows[a]!];
    const slope = bottom - top + bow;
    // The root of the gap between the strings, in the form that also holds when `bow` is 0.
    const y = (2 * top) / (Math.sqrt(slope ** 2 + 4 * bow * top) - slope);
    return { pair: [a, b], x: a + (ends[a]! - a) * y + bows[a]! * y * (1 - y), y };
  });
}

/** How badly the marks overlap. It is 0 when all are clear of each other. */
function crowding(crossings: readonly Crossing[], height: number): number {
  let total = 0;
  crossings.forEach((a, index) => {
    for (const b of crossings.slice(0, index)) {
      total += Math.max(0, CLEARANCE ** 2 - (a.x - b.x) ** 2 - ((a.y - b.y) * height) ** 2) ** 3;
    }
  });
  return total;
}

/**
 * Straight strings often meet three at a point, which would hide crossings that the reader is
 * asked to count. This bends them until those are apart. `height` is in places.
 */
export function layStrings(ends: readonly number[], height: number): Strings {
  const straight = ends.map(() => 0);
  let best: Strings = { bows: straight, crossings: crossingsOf(ends, straight) };
  if (best.crossings.length > MOST_TO_SEPARATE) return best;
  const random = seededRandom("strings");
  let least = crowding(best.crossings, height);
  for (let attempt = 0; attempt < TRIES && least > 0; attempt++) {
    const { pair } = pick(best.crossings, random);
    const reach = MOST_BOW * Math.min(1, 0.3 + attempt / 40);
    const bows = best.bows.map((bow, place) =>
      pair.includes(place) && random() < 0.7 ? reach * (2 * random() - 1) : bow,
    );
    const crossings = crossingsOf(ends, bows);
    const crowded = crowding(crossings, height);
    if (crowded < least) [best, least] = [{ bows, crossings }, crowded];
  }
  return best;
}
