import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Stack } from "#maths/jushbox/box.ts";
import { prefersReducedMotion } from "#runtime/motion.ts";
import type { Point } from "./geometry.ts";

export const SLIDE_MS = 260;

/** The two stacks involved, if one top piece has changed stacks and nothing else has. */
function singleMove(before: readonly Stack[], now: readonly Stack[]): [number, number] | undefined {
  if (before.length !== now.length) return undefined;
  const changed = [...now.keys()].filter((at) => before[at] !== now[at]);
  const from = changed.find((at) => before[at]!.slice(0, -1) === now[at]);
  const to = changed.find((at) => now[at]!.slice(0, -1) === before[at]);
  return changed.length === 2 && from !== undefined && to !== undefined ? [from, to] : undefined;
}

/**
 * Notices a move and flies the piece from where it was last drawn. `tops` says where each top piece
 * is now. Returns the stack whose top piece moved last, and a ref for that piece.
 */
export function useSlide(
  stacks: readonly Stack[],
  tops: readonly Point[],
  hop: number,
): [number | undefined, RefObject<SVGGElement>] {
  const piece = useRef<SVGGElement>(null);
  const last = useRef<{ stacks: readonly Stack[]; tops: readonly Point[]; arrived?: number }>({
    stacks,
    tops,
  });
  const before = last.current;
  const move = singleMove(before.stacks, stacks);
  const arrived = move?.[1] ?? before.arrived;

  useLayoutEffect(() => {
    last.current = { stacks, tops, arrived };
    if (!move || prefersReducedMotion()) return;
    const x = before.tops[move[0]]!.x - tops[move[1]]!.x;
    const y = before.tops[move[0]]!.y - tops[move[1]]!.y;
    const peak = Math.abs(x) > 50 && hop > 0 ? Math.min(y, 0) - hop : y / 2;
    piece.current?.animate(
      { transform: [`translate(${x}px,${y}px)`, `translate(${x / 2}px,${peak}px)`, "none"] },
      { duration: SLIDE_MS, easing: "ease-in-out" },
    );
  });
  return [arrived, piece];
}
