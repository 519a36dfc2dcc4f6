import {
  allLayouts,
  isReachable,
  layoutsAt,
  positionsOf,
  ringLayouts,
} from "#maths/bognar/layouts.ts";
import {
  blockedPlaces,
  COLOURS,
  isDouble,
  PLACES,
  RINGS,
  SOLVED,
  TURNS,
} from "#maths/bognar/position.ts";
import { sum } from "#maths/lists.ts";

export const angles = TURNS.map((turn) => ({
  corners: ringLayouts("corners", turn).length,
  edges: ringLayouts("edges", turn).length,
  reachable: layoutsAt(turn).filter(isReachable).length,
}));

/** The layouts of a ring whose blocked holes are apart, and of one whose blocked holes meet. */
export const apart = Math.max(...angles.map(({ corners }) => corners));
export const together = Math.min(...angles.map(({ corners }) => corners));

/** Where the solved puzzle is blocked, and where it is not. */
export const blocked = blockedPlaces(SOLVED);
export const doubles = PLACES.filter((place) => isDouble(SOLVED, place));

const { corners } = RINGS;
/** The corner layouts with the layers lined up, each as the places of its two spaces. */
export const cornerSpaces = corners.flatMap((first) =>
  corners
    .filter((second) => first < second || (first === second && doubles.includes(first)))
    .map((second) => [first, second]),
);
if (cornerSpaces.length !== angles[0]!.corners)
  throw new Error("The chapter’s list of corner layouts is wrong.");

export const layouts = allLayouts().length;
export const reachable = sum(angles.map((turn) => turn.reachable));
export const fillings = positionsOf(SOLVED).length;
export const sides = COLOURS.length;
