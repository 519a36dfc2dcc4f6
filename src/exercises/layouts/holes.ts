import { range } from "#maths/lists.ts";

/** Places are 0 to 7, clockwise from the top left, so the even ones are corners. */
export const PLACES = { corner: [0, 2, 4, 6], edge: [1, 3, 5, 7] } as const;
export type Sort = keyof typeof PLACES;

/** The blocked places of each layer, seen from above. */
export interface Layers {
  readonly upper: readonly number[];
  readonly lower: readonly number[];
}

export function turned({ upper, lower }: Layers, quarters: number): Layers {
  return { upper: upper.map((place) => (place + 2 * quarters) % 8), lower };
}

/** How many pieces fit at each corner, or at each edge. */
export function depthsOf({ upper, lower }: Layers, sort: Sort): number[] {
  return PLACES[sort].map(
    (place) => 2 - Number(upper.includes(place)) - Number(lower.includes(place)),
  );
}

/** Each half of a double hole as a hole of its own, which is how the layouts get overcounted. */
export function halvesOf(depths: readonly number[]): number[] {
  return depths.flatMap((depth) => range(depth).fill(1));
}
