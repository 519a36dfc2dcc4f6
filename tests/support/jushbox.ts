import { type Box, formatBox, legalMoves, play } from "#maths/jushbox/box.ts";
import { range } from "#maths/lists.ts";
import { pick, type Random, shuffled } from "#maths/random.ts";
import { searchLayers } from "#maths/search/plain-search.ts";

const nextBoxes = (box: Box) => legalMoves(box).map((move) => play(box, move));

export const layersFrom = (box: Box) => searchLayers([box], nextBoxes, formatBox);

/** The pieces dealt at random into stacks that have room. */
export function deal(pieces: string, stackCount: number, random: Random): Box {
  const box = range(stackCount).map(() => "");
  for (const piece of shuffled([...pieces], random)) {
    box[
      pick(
        range(stackCount).filter((at) => box[at]!.length < 6),
        random,
      )
    ] += piece;
  }
  return box;
}

/** Plain breadth-first search from both ends, with no bounds. The two must be connected. */
export function plainDistance(start: Box, goal: Box): number {
  let near = { frontier: [start], seen: new Set([start.join()]) };
  let far = { frontier: [goal], seen: new Set([goal.join()]) };
  for (let distance = 0; ; distance++) {
    if (near.frontier.some((box) => far.seen.has(box.join()))) return distance;
    [near, far] = [far, near];
    const { seen } = near;
    near.frontier = near.frontier
      .flatMap(nextBoxes)
      .filter((box) => !seen.has(box.join()) && seen.add(box.join()));
  }
}
