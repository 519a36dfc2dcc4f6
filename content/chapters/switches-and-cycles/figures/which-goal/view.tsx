import type { JSX } from "preact";
import { range } from "#maths/lists.ts";
import { EXAMPLES, FIFTEEN } from "#maths/sliding/examples.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Reason, Tally } from "#puzzles/sliding/tally.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "#puzzles/sliding/pair.css?inline";

export const GOALS = [
  { name: "Blank last", tiles: FIFTEEN.tiles },
  { name: "Blank first", tiles: range(16) },
  { name: "In columns", tiles: [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0] },
  { name: "Tray turned", tiles: [13, 9, 5, 1, 14, 10, 6, 2, 15, 11, 7, 3, 0, 12, 8, 4] },
];

export function WhichGoal({ value: chosen }: { value: number }): JSX.Element {
  useStyles(css);
  const { set } = useWidget();
  const { board } = EXAMPLES.challenge;
  const goal = { ...board, tiles: GOALS[chosen]!.tiles };
  const analysis = analyse(board, goal);
  return (
    <div class="column">
      <div class="board-pair picture">
        <div class="column centred">
          <span class="label">From this board</span>
          <BoardPicture board={board} goal={goal} chequer />
        </div>
        <div class="column centred">
          <span class="label">to this goal</span>
          <BoardPicture board={goal} label="Goal" />
        </div>
      </div>
      <Controls class="row centred">
        <Choice
          label="Goal"
          options={GOALS.map(({ name }, index) => [index, name])}
          value={chosen}
          onChange={(index) => set({ goal: index })}
        />
      </Controls>
      <Answer>
        <Tally switches={analysis.switches} blankDistance={analysis.blankDistance} />
      </Answer>
      <Verdict tone={analysis.solvable ? "good" : "bad"}>
        <Reason board={board} analysis={analysis} />
      </Verdict>
    </div>
  );
}
