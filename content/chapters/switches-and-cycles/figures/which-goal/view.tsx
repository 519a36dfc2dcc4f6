import type { JSX } from "preact";
import { range } from "#maths/lists.ts";
import { EXAMPLES, FIFTEEN } from "#maths/sliding/examples.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { Choice } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { Reason, Tally } from "#puzzles/sliding/tally.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "#puzzles/sliding/pair.css?inline";
import { t, msg, say } from "#words/message.ts";
import { ClickerSteps } from "#puzzles/proof-figures/clicker.tsx";
import { Setup } from "#ui/controls.tsx";

export const GOALS = [
  { name: msg("Blank last"), tiles: FIFTEEN.tiles },
  { name: msg("Blank first"), tiles: range(16) },
  { name: msg("In columns"), tiles: [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 0] },
  { name: msg("Tray turned"), tiles: [13, 9, 5, 1, 14, 10, 6, 2, 15, 11, 7, 3, 0, 12, 8, 4] },
];

export function WhichGoal({ value: chosen }: { value: number }): JSX.Element {
  useStyles(css);
  const { set, answerHidden, locked } = useWidget();
  const { board } = EXAMPLES.challenge;
  const goal = { ...board, tiles: GOALS[chosen]!.tiles };
  const analysis = analyse(board, goal);
  return (
    <div class="split">
      {" "}
      <ClickerSteps
        next={
          !locked && !answerHidden && chosen < GOALS.length - 1 && (() => set({ goal: chosen + 1 }))
        }
        back={!locked && chosen > 0 && (() => set({ goal: chosen - 1 }))}
      />
      <div class="board-pair picture">
        <div class="column centred">
          <span class="label">{t("Board")}</span>
          <BoardPicture board={board} goal={goal} chequer />
        </div>
        <div class="column centred">
          <span class="label">{t("Goal")}</span>
          <BoardPicture board={goal} label={t("Goal")} />
        </div>
      </div>
      <div class="column">
        <Setup class="row centred">
          <Choice
            label={t("Goal")}
            options={GOALS.map(({ name }, index) => [index, say(name)])}
            value={chosen}
            onChange={(index) => set({ goal: index })}
          />
        </Setup>
        <Answer>
          <Tally switches={analysis.switches} blankDistance={analysis.blankDistance} />
        </Answer>
        <Verdict tone={analysis.solvable ? "good" : "bad"}>
          <Reason board={board} analysis={analysis} />
        </Verdict>
      </div>
    </div>
  );
}
