import type { VNode } from "preact";
import { play } from "#maths/bognar/moves.ts";
import { SOLVED } from "#maths/bognar/position.ts";
import { shortestRoute } from "#maths/bognar/solve.ts";
import { plural } from "#words/format.ts";
import { Playable } from "#puzzles/bognar/playable.tsx";
import { describeMove } from "#puzzles/bognar/spoken.ts";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

export function OneWayView({ value: moves }: { value: string }): VNode {
  const { set } = useWidget();
  const last = moves.slice(-1);
  const previous = play(SOLVED, moves.slice(0, -1), "gravity");
  const position = play(previous, last, "gravity");
  // The previous position came from solved, and solved can always be reached, so there is a way.
  const back = shortestRoute(position, previous)!;
  return (
    <Playable position={position} onMove={(letter) => set({ moves: moves + letter })}>
      <Verdict open tone={back.length > 1 ? "good" : "plain"}>
        {last ? describeMove(previous, last, "gravity") : "Make a move."}{" "}
        {back.length === 1 && `${back === "/" ? "Another flip" : back} would undo that.`}
        {back.length > 1 && (
          <>
            <strong>You have found one.</strong> The shortest way back takes{" "}
            {plural(back.length, "move")}: <b>{back}</b>
          </>
        )}
      </Verdict>
    </Playable>
  );
}
