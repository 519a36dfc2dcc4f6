import type { VNode } from "preact";
import { shuffled } from "#maths/random.ts";
import { cellOf, play, switchCells, type Board } from "#maths/sliding/board.ts";
import { scoreOf, scoresAgree, totalOf } from "#maths/sliding/inversion-rule.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { Beside } from "#puzzles/proof-figures/beside.tsx";
import { Counts, ParityWord } from "#puzzles/proof-figures/counts.tsx";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { PlayBoard } from "#puzzles/sliding/play-board.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";

const outcome = (passes: boolean): VNode => <b>{passes ? "passes" : "fails"}</b>;

export function TwoRulesView({ value }: { value: { goal: Board; board: Board } }): VNode {
  const { set } = useWidget();
  const { goal, board } = value;
  const { switches, blankDistance, solvable } = analyse(board, goal);
  const score = scoreOf(board);
  const show = ({ tiles }: Pick<Board, "tiles">): void => set({ tiles: tiles.join(" ") });

  return (
    <div class="column">
      <Beside picture={<PlayBoard board={board} onMoves={(moves) => show(play(board, moves))} />}>
        <div>
          <p class="label">Our rule</p>
          <Counts counts={{ Switches: switches, "Blank’s distance": blankDistance }} />
        </div>
        <div>
          <p class="label">The programmers’ rule</p>
          <Counts counts={{ Inversions: score.inversions, "Rows below blank": score.rows }} />
        </div>
        <Controls>
          <Button
            icon="swap"
            onClick={() => show(switchCells(board, cellOf(board, 1), cellOf(board, 2)))}
          >
            Switch 1 and 2
          </Button>
          <Button
            icon="shuffle"
            onClick={() => show({ tiles: shuffled(board.tiles, Math.random) })}
          >
            Tip out
          </Button>
        </Controls>
      </Beside>
      <Verdict open tone={solvable ? "good" : "bad"}>
        Our two counts {solvable ? "agree" : "disagree"}, so the board {outcome(solvable)}. Its
        score of {totalOf(score)} is <ParityWord of={totalOf(score)} />, so it{" "}
        {outcome(scoresAgree(score, scoreOf(goal)))} the programmers’ test too.
      </Verdict>
    </div>
  );
}
