import { msg } from "#words/message.ts";
import type { Demonstration } from "../question.ts";

export const LONE_PIECE = msg(
  "A lone piece in a double place counts once, whether it is up or down.",
);

export const COUNTED_HALVES = msg(
  "You have counted a lone piece in a double place twice, once up and once down. A finger can push it through, so those are the same layout.",
);

/** How many places are double and how many single, for a message's holes. */
export function countPlaces(depths: readonly number[]): { doubles: number; singles: number } {
  const count = (depth: number): number => depths.filter((other) => other === depth).length;
  return { doubles: count(2), singles: count(1) };
}

export function showBognar(quarters?: number): Demonstration {
  return {
    widget: "bognar",
    attributes: quarters ? { mode: "fingers", moves: "R".repeat(quarters) } : { mode: "fingers" },
    caption:
      quarters === undefined
        ? msg(
            "The same counting works on Bognar’s own puzzle. Turn it, and watch single and double places come and go.",
          )
        : msg(
            "These are the same layers, with all eight pieces in. Find the single and the double places.",
          ),
  };
}
