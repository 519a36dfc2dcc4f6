import { factorial } from "#maths/counting/factorial.ts";
import { buildChain } from "#maths/group/chain.ts";
import { knownPuzzle, type FamilyName } from "#maths/group/families.ts";
import { orderOfType, typeOf } from "#maths/group/images.ts";
import { finish } from "#maths/search/job.ts";

export function positionsOf(family: FamilyName, size: number): bigint {
  return finish(buildChain(knownPuzzle({ family, size }).moves)).order;
}

const [outShuffle] = knownPuzzle({ family: "shuffles", size: 52 }).moves;
export const OUT_SHUFFLES = orderOfType(typeOf(outShuffle!));

/** The ways to put eight corners and twelve edges back, for each one that turning can reach. */
export const REBUILDS =
  (factorial(8) * 3n ** 8n * factorial(12) * 2n ** 12n) / positionsOf("cube", 3);
