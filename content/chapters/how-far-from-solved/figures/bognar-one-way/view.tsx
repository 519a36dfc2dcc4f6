import type { VNode } from "preact";
import { play } from "#maths/bognar/moves.ts";
import { SOLVED } from "#maths/bognar/position.ts";
import { shortestRoute } from "#maths/bognar/solve.ts";
import { Playable } from "#puzzles/bognar/playable.tsx";
import { describeMove } from "#puzzles/bognar/spoken.ts";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { ClickerMoves } from "#puzzles/proof-figures/clicker.tsx";

export function OneWayView({ value: moves }: { value: string }): VNode {
  const { set } = useWidget();
  const last = moves.slice(-1);
  const previous = play(SOLVED, moves.slice(0, -1), "gravity");
  const position = play(previous, last, "gravity");
  // The previous position came from solved, and solved can always be reached, so there is a way.
  const back = shortestRoute(position, previous)!;
  return (
    <div class="column">
      <Playable position={position} onMove={(letter) => set({ moves: moves + letter })} />
      <ClickerMoves script="R/R" moves={moves} onMoves={(to) => set({ moves: to })} />
      <Verdict open={!last && "always"} tone={back.length > 1 ? "good" : "plain"}>
        {last ? describeMove(previous, last, "gravity") : t("Make a move.")}{" "}
        {back.length === 1 &&
          (back === "/"
            ? t("Another flip would undo that.")
            : t("{back} would undo that.", { back }))}
        {back.length > 1 &&
          rich(
            "<b>You have found one.</b> The shortest way back takes {count, plural, one {# move} other {# moves}}: <b>{back}</b>",
            { count: back.length, back },
          )}
      </Verdict>
    </div>
  );
}
