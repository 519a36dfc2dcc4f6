import { range } from "../lists.ts";
import { seededRandom } from "../random.ts";
import { giantMoves, mixer, provedGiant } from "./giants.ts";
import { identity, inverted, isEven, isIdentity, times, type Images } from "./images.ts";

/** What can still be done with one point, once all earlier points must stay at home. */
export interface Level {
  readonly point: number;
  /** The places it can reach, starting with its own. */
  readonly orbit: number[];
  /** By place: a member of the group that takes the point there, and its inverse. */
  readonly there: Uint8Array[];
  readonly back: (Uint8Array | undefined)[];
}

/** A stabiliser chain. Each member of the group is one choice from each level, in just one way. */
export interface Chain {
  readonly degree: number;
  /** Only the levels that offer a choice. */
  readonly levels: readonly Level[];
  readonly order: bigint;
}

interface OpenLevel extends Level {
  readonly generators: Uint8Array[];
  /** For each generator, how many places of the orbit have been checked against it. */
  readonly checked: number[];
}

function addGenerators(level: OpenLevel, generators: readonly Images[]): void {
  const { orbit, there, back } = level;
  for (const generator of generators) {
    level.generators.push(new Uint8Array(generator));
    level.checked.push(0);
  }
  for (const place of orbit) {
    for (const generator of level.generators) {
      const next = generator[place]!;
      if (back[next]) continue;
      orbit.push(next);
      there[next] = times(there[place]!, generator);
      back[next] = inverted(there[next]);
    }
  }
}

/** Sends the points from `first` on home, in place. It stops at the first that cannot go. */
function sift(levels: readonly Level[], images: Uint8Array, first: number): boolean {
  const degree = images.length;
  for (let point = first; point < degree; point++) {
    if (images[point] === point) continue;
    const back = levels[point]!.back[images[point]!];
    if (!back) return false;
    for (let later = point; later < degree; later++) images[later] = back[images[later]!]!;
  }
  return true;
}

/** A few mixed generators nearly always suffice for a level, and the proof's cost grows with them. */
const GUESSED_GENERATORS = 3;

function guess(levels: readonly OpenLevel[], moves: readonly Images[]): void {
  const random = seededRandom("chain");
  let generators = moves;
  for (const level of levels) {
    generators = generators.filter((generator) => !isIdentity(generator));
    addGenerators(level, generators);
    if (level.orbit.length === 1) continue;
    const next = mixer(generators, random);
    generators = range(GUESSED_GENERATORS).map(() => {
      const member = next();
      return times(member, level.back[member[level.point]!]!);
    });
  }
}

/**
 * Checks Schreier generators of a level against the levels below, and returns the first that
 * they lack. By Schreier's lemma, if there is none then those levels hold the whole stabiliser.
 */
function missingBelow(levels: readonly OpenLevel[], point: number): Uint8Array | undefined {
  const { generators, checked, orbit, there, back } = levels[point]!;
  const scratch = new Uint8Array(levels.length);
  for (let index = 0; index < generators.length; index++) {
    const generator = generators[index]!;
    while (checked[index]! < orbit.length) {
      const place = orbit[checked[index]!++]!;
      const out = there[place]!;
      const home = back[generator[place]!]!;
      for (let p = point; p < scratch.length; p++) scratch[p] = home[generator[out[p]!]!]!;
      if (!sift(levels, scratch, point + 1)) return times(times(out, generator), home);
    }
  }
  return undefined;
}

/** Schreier–Sims. A seeded guess comes first, and every level of it is then proved or mended. */
export function* buildChain(moves: readonly Images[]): Generator<undefined, Chain, void> {
  const degree = moves[0]!.length;
  const home = identity(degree);
  const levels = range(degree).map((point): OpenLevel => {
    const only = (): Uint8Array[] => Object.assign(new Array(degree), { [point]: home });
    return { point, orbit: [point], there: only(), back: only(), generators: [], checked: [] };
  });

  const giant = provedGiant(moves, seededRandom("giant"));
  if (giant) {
    const even = moves.every(isEven);
    for (const [index, point] of giant.entries()) {
      addGenerators(levels[point]!, giantMoves(degree, giant.slice(index), even));
      yield;
    }
  } else {
    guess(levels, moves);
    for (let point = degree - 1; point >= 0;) {
      const missing = missingBelow(levels, point);
      if (missing) addGenerators(levels[++point]!, [missing]);
      else point--;
      yield;
    }
  }

  const choices = levels.filter(({ orbit }) => orbit.length > 1);
  const order = choices.reduce((count, { orbit }) => count * BigInt(orbit.length), 1n);
  return { degree, levels: choices, order };
}

/** The first counter that cannot take its place once the earlier ones have theirs, if any. */
export function firstStuck({ levels }: Chain, position: Images): number | undefined {
  let rest = position;
  for (const { point, back } of levels) {
    const undo = back[rest[point]!];
    if (!undo) break;
    rest = times(rest, undo);
  }
  const stuck = rest.findIndex((image, point) => image !== point);
  return stuck < 0 ? undefined : stuck;
}

/** The members are numbered from 0, the identity, with the first level's choice as top digit. */
export function memberAt({ degree, levels }: Chain, rank: number): Uint8Array {
  const images = identity(degree);
  for (let index = levels.length - 1; rank > 0; index--) {
    const { orbit, there } = levels[index]!;
    const choice = there[orbit[rank % orbit.length]!]!;
    for (let point = 0; point < degree; point++) images[point] = choice[images[point]!]!;
    rank = Math.floor(rank / orbit.length);
  }
  return images;
}
