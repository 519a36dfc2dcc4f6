import { factorial } from "../counting/factorial.ts";
import { firstStuck, type Chain } from "./chain.ts";
import {
  FORMULA_LIMIT,
  LISTING_LIMIT,
  typesByFormula,
  typesByListing,
  type TypeCount,
} from "./cycle-types.ts";
import { isEven, type Images } from "./images.ts";
import { blocksOf, orbitsOf } from "./structure.ts";

/** How many positions a puzzle has, what share of all arrangements that is, and why. */
export interface Survey {
  readonly order: bigint;
  /** The order is the product of these: each counter's places, once the earlier ones have theirs. */
  readonly choices: readonly { readonly counter: number; readonly places: number }[];
  /** One arrangement in this many can be reached. */
  readonly index: bigint;
  readonly share: "everything" | "even-half" | "less";
  readonly allEven: boolean;
  readonly orbits: readonly (readonly number[])[];
  /** For each orbit that falls into blocks, those blocks. */
  readonly blocks: readonly (readonly (readonly number[])[])[];
}

export function surveyOf(chain: Chain, moves: readonly Images[]): Survey {
  const index = factorial(chain.degree) / chain.order;
  const orbits = orbitsOf(moves);
  // The alternating group is the only subgroup of index 2.
  const share = index === 1n ? "everything" : index === 2n ? "even-half" : "less";
  return {
    order: chain.order,
    choices: chain.levels.map(({ point, orbit }) => ({ counter: point, places: orbit.length })),
    index,
    share,
    allEven: moves.every(isEven),
    orbits,
    blocks:
      share === "less"
        ? orbits.map((orbit) => blocksOf(moves, orbit)).filter((blocks) => blocks !== undefined)
        : [],
  };
}

/** The simplest reason why a position cannot be reached. */
export type Obstacle =
  | { readonly kind: "orbit" | "stuck"; readonly counter: number; readonly place: number }
  | { readonly kind: "odd" }
  | { readonly kind: "block"; readonly block: readonly number[] };

export function obstacleTo(position: Images, chain: Chain, survey: Survey): Obstacle | undefined {
  const stuck = firstStuck(chain, position);
  if (stuck === undefined) return undefined;
  for (const orbit of survey.orbits) {
    const counter = orbit.find((point) => !orbit.includes(position[point]!));
    if (counter !== undefined) return { kind: "orbit", counter, place: position[counter]! };
  }
  if (survey.allEven && !isEven(position)) return { kind: "odd" };
  for (const blocks of survey.blocks) {
    const block = blocks.find((points) => {
      const target = blocks.find((other) => other.includes(position[points[0]!]!))!;
      return points.some((point) => !target.includes(position[point]!));
    });
    if (block) return { kind: "block", block };
  }
  return { kind: "stuck", counter: stuck, place: position[stuck]! };
}

/** The cycle types, where a formula or a listing can give them. */
export function* typesOf(
  chain: Chain,
  { orbits, allEven }: Survey,
): Generator<undefined, TypeCount[] | undefined, void> {
  const moved = orbits.filter((orbit) => orbit.length > 1).flat().length;
  if (moved <= FORMULA_LIMIT && 2n * chain.order >= factorial(moved)) {
    return typesByFormula(moved, allEven);
  }
  return chain.order <= LISTING_LIMIT ? yield* typesByListing(chain) : undefined;
}
