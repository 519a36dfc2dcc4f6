import type { JSX } from "preact";
import { writeCycles } from "#maths/permutation/permutation.ts";
import type { Switch } from "#maths/permutation/sorting.ts";
import { cellOf, orderedBoard, switchCells } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { Brackets } from "#puzzles/cycles/brackets.tsx";
import { cycleColours } from "#puzzles/cycles/colours.ts";
import css from "#puzzles/sliding/pair.css?inline";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, msg, say } from "#words/message.ts";

const GOAL = orderedBoard({ rows: 2, cols: 3 });
const SWITCHES: readonly Switch[] = [
  [1, 2],
  [2, 3],
];
const ORDERS = [SWITCHES, SWITCHES.toReversed()];
const REMARKS = [
  msg("Both boards start solved, and will make the same two switches."),
  msg("Each has made its first switch. Now each makes the one it has left."),
  msg("The same switches in a different order give a different board."),
];

export function TwoOrders({ value: step }: { value: number }): JSX.Element {
  useStyles(css);
  const { set } = useWidget();
  return (
    <div class="column">
      <div class="board-pair picture">
        {ORDERS.map((order) => {
          const board = order
            .slice(0, step)
            .reduce(
              (before, [a, b]) => switchCells(before, cellOf(GOAL, a), cellOf(GOAL, b)),
              GOAL,
            );
          const { cycles } = analyse(board, GOAL);
          const name = t("{first} then {second}", {
            first: writeCycles([order[0]!]),
            second: writeCycles([order[1]!]),
          });
          return (
            <div class="column" style={{ alignItems: "center" }}>
              <b>{name}</b>
              <BoardPicture board={board} label={name} homes colours={cycleColours(cycles)} />
              <Brackets cycles={cycles} />
            </div>
          );
        })}
      </div>

      <Stepper step={step} last={SWITCHES.length} pace={1400} onStep={(n) => set({ step: n })} />
      <Verdict open>{say(REMARKS[step]!)}</Verdict>
    </div>
  );
}
