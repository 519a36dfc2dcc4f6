import { searchLayers } from "../search/plain-search.ts";
import { ringKey, ringLayouts } from "./layouts.ts";
import { play } from "./moves.ts";
import { SOLVED, type Position } from "./position.ts";
import type { Direction } from "./sweep.ts";

/**
 * A puzzle small enough to draw whole: the corner layouts of the lined-up puzzle, with two
 * sequences as its only moves. Like the real one, it can always be solved but not always reached.
 */
const SMALL_MOVES = ["L/R/", "RL"] as const;
export const SMALL_LAYOUTS = ringLayouts("corners", 0);

function indexOf(position: Position): number {
  const key = ringKey(position, "corners");
  return SMALL_LAYOUTS.findIndex((layout) => ringKey(layout, "corners") === key);
}

export const SMALL_GOAL = indexOf(SOLVED);

/** The moves that change the layout. */
export const SMALL_ARROWS = SMALL_LAYOUTS.flatMap((layout, from) =>
  SMALL_MOVES.map((moves) => ({ from, to: indexOf(play(layout, moves, "gravity")), moves })),
).filter(({ from, to }) => from !== to);

/** The layouts at each depth, going with the arrows from the goal or against them. */
export function searchSmallGraph(direction: Direction): number[][] {
  const [tail, head] =
    direction === "forwards" ? (["from", "to"] as const) : (["to", "from"] as const);
  const next = (at: number): number[] =>
    SMALL_ARROWS.filter((arrow) => arrow[tail] === at).map((arrow) => arrow[head]);
  return searchLayers([SMALL_GOAL], next, (at) => at);
}
