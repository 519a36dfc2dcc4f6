import { range } from "../lists.ts";
import { memberAt, type Chain } from "./chain.ts";
import { identity, type Images } from "./images.ts";

/**
 * Every position as a number, and every move as two look-ups.
 *
 * The chain's last levels make a small subgroup H, and a position is x·u with x in H and u a
 * choice from the earlier levels. Its code is `u << shift | x`. A move s gives u·s = h·u′, so the
 * position goes to (x·h)·u′: `cosets` holds the code of u·s, and `inner` multiplies within H.
 */
export interface Numbering {
  readonly shift: number;
  /** One more than the highest code. */
  readonly size: number;
  /** At `u * moves + s`. */
  readonly cosets: Int32Array;
  /** At `h << shift | x`. */
  readonly inner: Uint16Array;
  /** The position must be in the group. */
  codeOf(position: Images): number;
}

/** Gives the rank of a product from the images of the chain's points alone, as `memberAt` counts. */
function ranker({ degree, levels }: Chain): (first: Images, second: Images) => number {
  const points = Uint8Array.from(levels, ({ point }) => point);
  const sizes = Uint8Array.from(levels, ({ orbit }) => orbit.length);
  const digits = new Uint8Array(levels.length * degree);
  const backs = new Uint8Array(levels.length * degree * degree);
  levels.forEach(({ orbit, back }, level) =>
    orbit.forEach((place, digit) => {
      digits[level * degree + place] = digit;
      backs.set(back[place]!, (level * degree + place) * degree);
    }),
  );
  const places = new Uint8Array(levels.length);
  return (first, second) => {
    const count = places.length;
    for (let level = 0; level < count; level++) places[level] = second[first[points[level]!]!]!;
    let rank = 0;
    for (let level = 0; level < count; level++) {
      const choice = level * degree + places[level]!;
      rank = rank * sizes[level]! + digits[choice]!;
      for (let later = level + 1; later < count; later++) {
        places[later] = backs[choice * degree + places[later]!]!;
      }
    }
    return rank;
  };
}

export function* buildNumbering(
  chain: Chain,
  moves: readonly Images[],
): Generator<undefined, Numbering, void> {
  const order = Number(chain.order);
  // H is kept small enough that its table costs less than the search it serves.
  let split = chain.levels.length;
  let small = 1;
  while (split > 0 && (small * chain.levels[split - 1]!.orbit.length) ** 2 <= order / 4) {
    small *= chain.levels[--split]!.orbit.length;
  }
  const shift = 32 - Math.clz32(small - 1);
  const rankOf = ranker(chain);
  const coded = (rank: number): number => (Math.floor(rank / small) << shift) | (rank % small);

  const cosets = new Int32Array((order / small) * moves.length);
  for (let u = 0, at = 0; at < cosets.length; u++) {
    const member = memberAt(chain, u * small);
    for (const move of moves) cosets[at++] = coded(rankOf(member, move));
    if (u % 256 === 0) yield;
  }

  const rankInside = ranker({ ...chain, levels: chain.levels.slice(split) });
  const members = range(small).map((rank) => memberAt(chain, rank));
  const inner = new Uint16Array(small << shift);
  for (let h = 0; h < small; h++) {
    for (let x = 0; x < small; x++) inner[(h << shift) | x] = rankInside(members[x]!, members[h]!);
    yield;
  }

  const home = identity(chain.degree);
  const codeOf = (position: Images): number => coded(rankOf(position, home));
  return { shift, size: (order / small) << shift, cosets, inner, codeOf };
}
