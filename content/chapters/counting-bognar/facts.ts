import {
  allLayouts,
  isReachable,
  layoutsAt,
  positionsOf,
  ringLayouts,
} from "#maths/bognar/layouts.ts";
import { COLOURS, SOLVED, TURNS } from "#maths/bognar/position.ts";
import { sum } from "#maths/lists.ts";

export const turns = TURNS.map((turn) => ({
  corners: ringLayouts("corners", turn).length,
  edges: ringLayouts("edges", turn).length,
  reachable: layoutsAt(turn).filter(isReachable).length,
}));

/** The layouts of a ring whose blocked holes are apart, and of one whose blocked holes meet. */
export const apart = Math.max(...turns.map(({ corners }) => corners));
export const together = Math.min(...turns.map(({ corners }) => corners));

export const layouts = allLayouts().length;
export const reachable = sum(turns.map((turn) => turn.reachable));
export const fillings = positionsOf(SOLVED).length;
export const sides = COLOURS.length;
