import { pick, seededRandom } from "../../random.ts";
import type { Chain } from "../chain.ts";
import { inverted, keyOf, times, type Images } from "../images.ts";
import { stepsOf, tidied, undoing, WORD_LIMIT, type Word } from "../word.ts";
import { joined, lettersOf, nearest, stay, type Route } from "./route.ts";
import { RouteTable } from "./table.ts";
import { findTricks, spread } from "./tricks.ts";

/** Finds words in groups too large to search. They are short, but not known to be shortest. */
export interface Finder {
  readonly moves: readonly Images[];
  readonly near: ReadonlyMap<string, Route>;
  readonly table: RouteTable;
}

const NEAR = 12_000;
const PRODUCTS_PER_ROUND = 6000;
const POLISHING_ROUNDS = 12;
const OPENINGS = 1500;

export function* buildFinder(
  chain: Chain,
  moves: readonly Images[],
): Generator<undefined, Finder, void> {
  const steps = stepsOf(moves);
  const table = new RouteTable(chain);
  const near = yield* nearest(steps, NEAR);
  const short = [...near.values()];
  for (const route of short) {
    table.offer([route], 3 * short.at(-1)!.length);
    yield;
  }
  for (const trick of yield* findTricks(steps, short)) {
    // A small table is cheap to better, but a large one is only filled.
    if (!table.isFull || table.size < 1000) yield* spread(table, steps, trick);
  }

  // Products of entries fill the gaps and shorten the rest. Long words are let in only slowly.
  const random = seededRandom("routes");
  const entry = (): Route => table.at(...pick(table.filled, random))!;
  let limit = 4 * short.at(-1)!.length;
  for (let polished = 0; polished < POLISHING_ROUNDS && limit < WORD_LIMIT;) {
    const before = table.filled.length;
    if (table.isFull) limit = Math.max(...table.filled.map((at) => table.at(...at)!.length));
    for (let tried = 0; tried < PRODUCTS_PER_ROUND; tried++) {
      const [one, other] = [entry(), tried % 4 === 0 ? pick(short, random) : entry()];
      table.offer([one, other], limit);
      if (tried % 64 === 0) yield;
    }
    if (table.isFull) polished++;
    else if (table.filled.length < before + table.size / 50) limit *= 1.25;
  }
  return { moves, near, table };
}

/** A word for a member of the group, unless every one that is found passes `WORD_LIMIT`. */
export function* findWord(
  { moves, near, table }: Finder,
  position: Images,
): Generator<undefined, Word | undefined, void> {
  // The position stands in front as a word of no letters, so that what follows it undoes it.
  const start = { ...stay(position.length), images: new Uint8Array(position) };
  const inverse = inverted(position);
  let best: Route | undefined;
  let tried = 0;
  for (const opening of near.values()) {
    const limit = (best?.length ?? WORD_LIMIT) - 1;
    const rest = near.get(keyOf(times(inverted(opening.images), inverse)));
    if (rest && opening.length + rest.length <= limit) best = joined(opening, rest);
    else if (tried < OPENINGS) best = table.finish([start, opening], limit) ?? best;
    if (++tried % 16 === 0) yield;
  }
  return best && tidied(moves, undoing(lettersOf(best)));
}
