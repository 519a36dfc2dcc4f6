import type { VNode } from "preact";
import { play } from "#maths/bognar/moves.ts";
import { isSolved, SOLVED } from "#maths/bognar/position.ts";
import { Playable } from "#puzzles/bognar/playable.tsx";
import { describeMove } from "#puzzles/bognar/spoken.ts";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { ClickerMoves } from "#puzzles/proof-figures/clicker.tsx";

export function FirstTurnsView({ value: moves }: { value: string }): VNode {
  const { set } = useWidget();
  const previous = play(SOLVED, moves.slice(0, -1), "gravity");
  const position = play(previous, moves.slice(-1), "gravity");
  const solved = isSolved(position);
  return (
    <div class="column">
      <Playable keyed position={position} onMove={(letter) => set({ moves: moves + letter })} />
      <ClickerMoves script="R/R" moves={moves} onMoves={(to) => set({ moves: to })} />
      <Verdict open="always" tone={solved ? "good" : "plain"}>
        {moves ? describeMove(previous, moves.at(-1)!, "gravity") : t("Nine faces, all upright.")}{" "}
        {solved && <strong>{t("Solved.")}</strong>}
      </Verdict>
    </div>
  );
}
