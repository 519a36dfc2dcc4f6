import type { VNode } from "preact";
import { play, type Board } from "#maths/sliding/board.ts";
import { analyse, withoutBlank } from "#maths/sliding/parity.ts";
import { blankPath } from "#maths/sliding/round-trips.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts } from "#puzzles/proof-figures/counts.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { ClickerMoves } from "#puzzles/proof-figures/clicker.tsx";
import { parityOf } from "#maths/permutation/permutation.ts";

export const START: Board = { rows: 1, cols: 4, tiles: [0, 3, 1, 2] };

export function SingleRowView({ value: moves }: { value: string }): VNode {
  const { set } = useWidget();
  const board = play(START, moves);
  const { switches, blankDistance } = analyse(board);
  const hasTriedAll = new Set(blankPath(START, moves)).size === START.cols;
  return (
    <div class="column">
      <Beside
        picture={
          <PlayBoard board={board} chequer onMoves={(more) => set({ moves: moves + more })} />
        }
      >
        <Counts
          counts={[
            [t("Switches"), switches],
            [t("Blank’s distance"), blankDistance],
          ]}
        />
      </Beside>
      <ClickerMoves script="rrr" moves={moves} onMoves={(to) => set({ moves: to })} />
      <Verdict tone={hasTriedAll ? "bad" : "plain"}>
        {rich(
          "Both counts are {parity, select, even {<even>even</even>} other {<odd>odd</odd>}}, so the rule says “solvable”.",
          { parity: parityOf(switches) },
        )}{" "}
        {hasTriedAll &&
          t("But the blank has now been everywhere, and the tiles still read {tiles}.", {
            tiles: withoutBlank(board).join(", "),
          })}
      </Verdict>
    </div>
  );
}
