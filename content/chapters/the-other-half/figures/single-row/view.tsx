import type { VNode } from "preact";
import { play, type Board } from "#maths/sliding/board.ts";
import { analyse, withoutBlank } from "#maths/sliding/parity.ts";
import { blankPath } from "#maths/sliding/round-trips.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts, ParityWord } from "#puzzles/proof-figures/counts.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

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
        <Counts counts={{ Switches: switches, "Blank’s distance": blankDistance }} />
      </Beside>
      <Verdict open tone={hasTriedAll ? "bad" : "plain"}>
        Both counts are <ParityWord of={switches} />, so the rule says “solvable”.
        {hasTriedAll &&
          ` But the blank has now been everywhere, and the tiles still read ${withoutBlank(board).join(", ")}.`}
      </Verdict>
    </div>
  );
}
