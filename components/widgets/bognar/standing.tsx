import type { VNode } from "preact";
import { isSolved } from "#maths/bognar/position.ts";
import { describeMove } from "#puzzles/bognar/spoken.ts";
import { rich } from "#ui/rich.tsx";
import { Verdict } from "#ui/verdict.tsx";
import type { Game } from "./read.ts";

interface StandingProps {
  game: Game;
  distance: number;
  moveCount: number;
}

/** How far there is to go. With fingers only turns count. */
export function Standing({ game, ...counts }: StandingProps): VNode {
  const { mode, played, previous, position } = game;
  const solved = isSolved(position);
  const values = { ...counts, solved };
  return (
    <Verdict tone={solved ? "good" : "plain"} open={solved}>
      {played && <span class="spoken">{describeMove(previous, played.at(-1)!, mode)} </span>}
      {mode === "gravity"
        ? rich(
            "<b>{solved, select, true {Solved} other {{distance, plural, one {# move} other {# moves}} to solve}}</b>{moveCount, plural, =0 {} one {, after # move} other {, after # moves}}.",
            values,
          )
        : rich(
            "<b>{solved, select, true {Solved} other {{distance, plural, one {# turn} other {# turns}} to solve}}</b>{moveCount, plural, =0 {} one {, after # turn} other {, after # turns}}.",
            values,
          )}
    </Verdict>
  );
}
