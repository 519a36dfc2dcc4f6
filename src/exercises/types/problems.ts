// Stored links depend on every draw made here. Add to this file; never change what is in it.
import { isEvenType, typesByFormula } from "#maths/group/cycle-types.ts";
import { orderOfType } from "#maths/group/images.ts";
import { sum } from "#maths/lists.ts";
import { pick, type Random } from "#maths/random.ts";
import { between, drawUntil } from "../draw.ts";
import type { Kind, Maker } from "../kind.ts";

/** The symmetric group on some points, or the alternating group. */
export interface Giant {
  readonly points: number;
  readonly even: boolean;
}

export type Problem = Giant &
  (
    | { readonly task: "type"; readonly lengths: readonly number[] }
    | { readonly task: "order" | "example"; readonly order: number }
    | { readonly task: "largest" }
  );

/** The types in a group, without the identity's. */
export function typesIn({ points, even }: Giant): (readonly number[])[] {
  return typesByFormula(points, even)
    .map(({ lengths }) => lengths)
    .slice(1);
}

function ofType(
  least: number,
  most: number,
  suits: (lengths: readonly number[]) => boolean,
): Maker<Problem> {
  return (random) => {
    const group = { points: between(least, most, random), even: false };
    return { ...group, task: "type", lengths: pick(typesIn(group).filter(suits), random) };
  };
}

function giant(least: number, most: number, random: Random): Giant {
  return { points: between(least, most, random), even: random() < 0.5 };
}

const ofOrder: Maker<Problem> = (random) => {
  const group = giant(4, 7, random);
  return { ...group, task: "order", order: orderOfType(pick(typesIn(group), random)) };
};

/** An order that no single cycle in the group has. */
const example: Maker<Problem> = (random) => {
  const group = { points: between(7, 12, random), even: true };
  const order = drawUntil(
    () => orderOfType(pick(typesIn(group), random)),
    (order) => order > group.points || !isEvenType([order]),
  );
  return { ...group, task: "example", order };
};

const repeats = (lengths: readonly number[]): boolean => new Set(lengths).size < lengths.length;

export const makers: Kind<Problem>["makers"] = {
  1: [
    ofType(3, 9, (lengths) => lengths.length === 1 && sum(lengths) <= 5),
    ofType(5, 9, (lengths) => lengths.length === 2 && !repeats(lengths)),
  ],
  2: [ofType(4, 9, repeats), ofOrder],
  3: [(random) => ({ ...giant(5, 12, random), task: "largest" }), example],
};
