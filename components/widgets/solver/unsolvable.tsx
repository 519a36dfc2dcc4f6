import type { VNode } from "preact";
import { cellOf, switchCells } from "#maths/sliding/board.ts";
import { isLine, type Analysis } from "#maths/sliding/parity.ts";
import { repairSwitch } from "#maths/sliding/repair.ts";
import { Button } from "#ui/button.tsx";
import { Setup } from "#ui/controls.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { boardPatch, type Problem } from "#puzzles/sliding/problem.ts";
import { LineOrder, Reason, Tally } from "#puzzles/sliding/tally.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { UnusualGoal } from "./goal.tsx";
import { REWIND } from "./read.ts";

export function Unsolvable({ problem, analysis }: { problem: Problem; analysis: Analysis }): VNode {
  const { board, goal } = problem;
  const { set, answerHidden, fault } = useWidget();
  useResult({ status: "ready", solvable: false, moves: null, optimal: false, lowerBound: null });
  const pair = repairSwitch(board, goal);
  const repaired = pair && switchCells(board, cellOf(board, pair[0]), cellOf(board, pair[1]));
  return (
    <div class="split">
      <div class="solver-board picture">
        <BoardPicture board={board} lit={answerHidden ? undefined : pair} />
        <UnusualGoal goal={goal} />
      </div>
      <div class="column">
        <Verdict tone="bad">
          <Reason board={board} analysis={analysis} />
        </Verdict>
        <Answer>
          {isLine(board) ? (
            <LineOrder board={board} goal={goal} />
          ) : (
            <Tally switches={analysis.switches} blankDistance={analysis.blankDistance} />
          )}
          <p>
            {t("There is nothing to search for.")}{" "}
            {pair
              ? t("Lifting out {pair} and switching them would repair it.", { pair })
              : t("No single switch would repair it.")}
          </p>
          {repaired && (
            <Setup>
              <Button
                icon="swap"
                disabled={Boolean(fault)}
                onClick={() => set({ ...boardPatch(repaired), ...REWIND })}
              >
                {t("Switch {pair}", { pair })}
              </Button>
            </Setup>
          )}
        </Answer>
      </div>
    </div>
  );
}
