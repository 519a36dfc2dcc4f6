import { listInWords, plural } from "#words/format.ts";
import type { Demonstration } from "../question.ts";

export const LONE_PIECE = "A lone piece in a double hole counts once, whether it is up or down.";

export const COUNTED_HALVES =
  "You have counted a lone piece in a double hole twice, once up and once down. A finger can push it through, so those are the same layout.";

/** "2 double holes and 2 single holes". */
export function describeHoles(depths: readonly number[]): string {
  const count = (depth: number): number => depths.filter((other) => other === depth).length;
  const sorts = [
    [count(2), "double hole"],
    [count(1), "single hole"],
  ] as const;
  return listInWords(
    sorts.filter(([number]) => number > 0).map(([number, name]) => plural(number, name)),
  );
}

export function showBognar(quarters?: number): Demonstration {
  return {
    widget: "bognar",
    attributes: quarters ? { mode: "fingers", moves: "R".repeat(quarters) } : { mode: "fingers" },
    caption:
      quarters === undefined
        ? "The same counting works on Bognar’s own puzzle. Turn it, and watch single and double holes come and go."
        : "These are the same layers, with all eight pieces in. Find the single and the double holes.",
  };
}
