import type { VNode } from "preact";
import { useStyles } from "#runtime/styles.ts";
import { nameMove } from "./spoken.ts";
import css from "./tape.css?inline";

/** Slow enough for a flip and its falls to finish. */
export const PACE_MS = 1200;

const REACH = 20;

/** A sequence of moves, with those already played greyed and the next one picked out. */
export function Tape({ moves, played }: { moves: string; played: number }): VNode {
  useStyles(css);
  const first = Math.max(0, Math.min(played - REACH / 2, moves.length - REACH));
  const letters = [...moves.slice(first, first + REACH)];
  const next = moves[played];
  return (
    <p
      class="bognar-tape"
      role="img"
      aria-label={next ? `Next, ${nameMove(next)}.` : "No moves are left to play."}
    >
      {first > 0 && "…"}
      {letters.map((letter, index) => (
        <span data-when={["past", "next", "later"][Math.sign(first + index - played) + 1]}>
          {letter}
        </span>
      ))}
      {first + REACH < moves.length && "…"}
    </p>
  );
}
