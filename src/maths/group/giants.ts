import { randomBelow, type Random } from "../random.ts";
import { identity, times, typeOf, withCycles, type Images } from "./images.ts";
import { orbitsOf } from "./structure.ts";

/** Two moves that make every permutation of `points`, or every even one. */
export function giantMoves(degree: number, points: readonly number[], even: boolean): number[][] {
  const short = points.slice(0, even ? 3 : 2);
  if (short.length < (even ? 3 : 2)) return [withCycles(degree, [])];
  const long = even && points.length % 2 === 0 ? points.slice(1) : points;
  const cycles = points.length === short.length ? [short] : [short, long];
  return cycles.map((cycle) => withCycles(degree, [cycle]));
}

/** A stream of well-mixed members of a group, by product replacement. */
export function mixer(moves: readonly Images[], random: Random): () => Uint8Array {
  const pool = moves.length > 2 ? [...moves] : [...moves, ...moves, ...moves];
  let latest = identity(moves[0]!.length);
  function next(): Uint8Array {
    const one = randomBelow(pool.length, random);
    const other = (one + 1 + randomBelow(pool.length - 1, random)) % pool.length;
    pool[one] = times(pool[one]!, pool[other]!);
    return (latest = times(latest, pool[one]));
  }
  for (let warming = 0; warming < 2 * pool.length; warming++) next();
  return next;
}

function isPrime(number: number): boolean {
  for (let factor = 2; factor * factor <= number; factor++) if (number % factor === 0) return false;
  return true;
}

const TRIES = 120;

/**
 * The points that move, if a witness proves that all their even permutations can be made. By
 * Jordan's theorem, a group with one orbit of n points that has a cycle of prime length p, where
 * n/2 < p < n − 2, holds the alternating group. Luck decides only whether a witness is found.
 */
export function provedGiant(moves: readonly Images[], random: Random): number[] | undefined {
  const [orbit, ...others] = orbitsOf(moves).filter((points) => points.length > 1);
  if (!orbit || others.length > 0 || orbit.length < 8) return undefined;
  const next = mixer(moves, random);
  for (let tried = 0; tried < TRIES; tried++) {
    const [longest = 0] = typeOf(next());
    if (longest > orbit.length / 2 && longest < orbit.length - 2 && isPrime(longest)) return orbit;
  }
  return undefined;
}
