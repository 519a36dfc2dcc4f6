import type { VNode } from "preact";
import { MoveTape } from "#ui/play/tape.tsx";
import { t } from "#words/message.ts";
import { nameMove } from "./spoken.ts";

/** Slow enough for a flip and its falls to finish. */
export const PACE_MS = 1200;

/** The move tape, with its next move spoken as an instruction. */
export function Tape({ moves, played }: { moves: string; played: number }): VNode {
  const next = moves[played];
  const label = next
    ? t("Next, {move}.", { move: nameMove(next) })
    : t("No moves are left to play.");
  return <MoveTape {...{ moves, played, label }} large />;
}
