import { buildChain } from "#maths/group/chain.ts";
import { knownPuzzle, type FamilyName } from "#maths/group/families.ts";
import { times, withCycles } from "#maths/group/images.ts";
import { range } from "#maths/lists.ts";
import { pick, randomBelow, shuffled, type Random } from "#maths/random.ts";
import { finish } from "#maths/search/job.ts";

export type Moves = readonly (readonly number[])[];

export const known = (family: FamilyName, size: number): Moves =>
  knownPuzzle({ family, size }).moves;
export const chainOf = (moves: Moves) => finish(buildChain(moves));

/** Cycles are written from 1 here, as in the literature. */
export const fromOne = (degree: number, ...moves: number[][][]): Moves =>
  moves.map((cycles) =>
    withCycles(
      degree,
      cycles.map((cycle) => cycle.map((point) => point - 1)),
    ),
  );

export const M11 = fromOne(
  11,
  [range(11, 1)],
  [
    [3, 7, 11, 8],
    [4, 10, 5, 6],
  ],
);

/** Random moves nearly always make a giant, so most of these are given some structure. */
export function randomMoves(random: Random, most: number): Moves {
  const degree = 2 + randomBelow(most - 1, random);
  const mixed = (count: number, first = 0) => shuffled(range(count, first), random);
  const cut = randomBelow(degree, random);
  const size = pick(
    range(degree, 1).filter((size) => degree % size === 0),
    random,
  );
  const make = pick(
    [
      () => mixed(degree),
      () => [...mixed(cut), ...mixed(degree - cut, cut)],
      () => mixed(degree / size).flatMap((block) => mixed(size, block * size)),
      () =>
        mixed(degree / size).flatMap((block) => {
          const turn = randomBelow(size, random);
          return range(size).map((point) => block * size + ((point + turn) % size));
        }),
      () => withCycles(degree, [mixed(degree).slice(0, 2 + randomBelow(3, random))]),
      () => {
        const points = mixed(degree);
        return withCycles(
          degree,
          range(cut >> 1).map((at) => points.slice(2 * at, 2 * at + 2)),
        );
      },
    ],
    random,
  );
  const names = mixed(degree);
  return range(1 + randomBelow(4, random)).map(() => {
    const move = make();
    return range(degree).map((point) => names[move[names.indexOf(point)]!]!);
  });
}

export function randomMember(moves: Moves, random: Random): number[] {
  return range(2000 + randomBelow(2, random)).reduce(
    (position) => [...times(position, pick(moves, random))],
    range(moves[0]!.length),
  );
}
