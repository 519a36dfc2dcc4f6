import type { VNode } from "preact";
import { shuffled } from "#maths/random.ts";
import { cellOf, play, switchCells, type Board } from "#maths/sliding/board.ts";
import { scoreOf, scoresAgree, totalOf } from "#maths/sliding/inversion-rule.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts } from "#puzzles/proof-figures/counts.tsx";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { parityOf } from "#maths/permutation/permutation.ts";

export function TwoRulesView({ value }: { value: { goal: Board; board: Board } }): VNode {
  const { set, replace } = useWidget();
  const { goal, board } = value;
  const { switches, blankDistance, solvable } = analyse(board, goal);
  const score = scoreOf(board);
  const show = ({ tiles }: Pick<Board, "tiles">): void => set({ tiles: tiles.join(" ") });

  return (
    <Beside
      picture={
        <div style={{ "--board-cell": "3.3em" }}>
          <PlayBoard board={board} onMoves={(moves) => show(play(board, moves))} />
        </div>
      }
    >
      <Controls>
        <Button
          icon="swap"
          onClick={() => show(switchCells(board, cellOf(board, 1), cellOf(board, 2)))}
        >
          {t("Switch 1 and 2")}
        </Button>
        <Button
          icon="shuffle"
          onClick={() => replace({ tiles: shuffled(board.tiles, Math.random).join(" ") })}
        >
          {t("Tip out")}
        </Button>
      </Controls>
      <div>
        <p class="label">{t("The parity rule")}</p>
        <Counts
          counts={[
            [t("Switches"), switches],
            [t("Blank’s distance"), blankDistance],
          ]}
        />
      </div>
      <div>
        <p class="label">{t("The programmers’ rule")}</p>
        <Counts
          counts={[
            [t("Inversions"), score.inversions],
            [t("Rows below blank"), score.rows],
          ]}
        />
      </div>
      <Verdict tone={solvable ? "good" : "bad"}>
        {solvable
          ? rich("The first two counts agree, so the board <b>passes</b>.")
          : rich("The first two counts disagree, so the board <b>fails</b>.")}{" "}
        {rich(
          "Its score of {score} is {parity, select, even {<even>even</even>} other {<odd>odd</odd>}}, so it {passes, select, true {<b>passes</b>} other {<b>fails</b>}} the programmers’ test too.",
          {
            score: totalOf(score),
            parity: parityOf(totalOf(score)),
            passes: scoresAgree(score, scoreOf(goal)),
          },
        )}
      </Verdict>
    </Beside>
  );
}
