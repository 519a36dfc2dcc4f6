import type { VNode } from "preact";
import { play } from "#maths/bognar/moves.ts";
import { isSolved, SOLVED } from "#maths/bognar/position.ts";
import { Playable } from "#puzzles/bognar/playable.tsx";
import { describeMove } from "#puzzles/bognar/spoken.ts";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

export function FirstTurnsView({ value: moves }: { value: string }): VNode {
  const { set } = useWidget();
  const previous = play(SOLVED, moves.slice(0, -1), "gravity");
  const position = play(previous, moves.slice(-1), "gravity");
  const solved = isSolved(position);
  return (
    <Playable keyed position={position} onMove={(letter) => set({ moves: moves + letter })}>
      <Verdict open tone={solved ? "good" : "plain"}>
        {moves ? describeMove(previous, moves.at(-1)!, "gravity") : "Nine faces, all upright."}{" "}
        {solved && <strong>Solved.</strong>}
      </Verdict>
    </Playable>
  );
}
