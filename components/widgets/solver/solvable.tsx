import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BLANK, cellOf, play, type Move } from "#maths/sliding/board.ts";
import { isLine } from "#maths/sliding/parity.ts";
import { isShortest, type Solution } from "#maths/sliding/solve/solution.ts";
import { formatNumber, plural } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Choice } from "#ui/options.tsx";
import { BoardPicture } from "#puzzles/sliding/picture.tsx";
import { speakPush } from "#puzzles/sliding/spoken.ts";
import { Stepper } from "#ui/stepper.tsx";
import { Answer } from "#ui/verdict.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import type { SolverValue } from "./definition.ts";
import { UnusualGoal } from "./goal.tsx";
import { MoveList } from "./move-list.tsx";
import { Progress } from "./progress.tsx";
import { describeStage, StageMenu } from "./stages.tsx";
import { useSolution } from "./use-solution.ts";

const FINISHED_COLOUR = 1;

export function Solvable({ value }: { value: SolverValue }): VNode {
  const { board, goal, route } = value;
  const { set, answerHidden } = useWidget();
  const solving = useSolution(board, goal);
  const { stages, first, best, job } = solving;
  useResult({
    status: job.status === "working" ? "working" : "ready",
    solvable: true,
    moves: best.moves,
    optimal: isShortest(best),
    lowerBound: best.lowerBound,
  });

  // A solution that is being watched stays on the board when a shorter one turns up.
  const [watched, watch] = useState<{ of: Solution; moves: string }>();
  const held = value.step > 0 && watched?.of === first ? watched.moves : best.moves;
  const moves = route === "method" ? first.moves : held;
  const step = answerHidden ? 0 : Math.min(value.step, moves.length);
  function goTo(to: number): void {
    watch(route === "method" ? undefined : { of: first, moves });
    set({ step: to || undefined });
  }

  const before = play(board, moves.slice(0, Math.max(0, step - 1)));
  const shown = step > 0 ? play(before, moves[step - 1]!) : board;
  const showsStages = route === "method" && !answerHidden;
  const stage = showsStages ? stages.find(({ end }) => end > step) : undefined;
  const finished = showsStages ? stages.filter(({ end }) => end <= step) : [];

  return (
    <div class="split">
      <div class="column">
        <div class="solver-board picture">
          <BoardPicture
            board={shown}
            lit={stage?.tiles}
            colours={
              new Map(finished.flatMap(({ tiles }) => tiles.map((tile) => [tile, FINISHED_COLOUR])))
            }
          />
          <UnusualGoal goal={goal} />
        </div>
        <Answer>
          {moves !== "" && (
            <Stepper
              unit="Move"
              step={step}
              last={moves.length}
              pace={paceFor(moves)}
              onStep={goTo}
            />
          )}
          <p class="spoken" aria-live="polite">
            {step > 0 &&
              speakPush(before, { move: moves[step - 1] as Move, cells: [cellOf(shown, BLANK)] })}
          </p>
        </Answer>
      </div>
      <div class="column">
        <Progress solving={solving} goal={goal} />
        {first.moves !== "" && (
          <Answer>
            {!isLine(board) && (
              <Controls>
                <Choice
                  label="Solution to play"
                  options={[
                    [
                      "shortest",
                      `${isShortest(best) ? "Shortest" : "Best"}: ${formatNumber(best.moves.length)}`,
                    ],
                    ["method", `Row by row: ${formatNumber(first.moves.length)}`],
                  ]}
                  value={route}
                  onChange={(route) => set({ route, step: undefined })}
                />
                {route === "shortest" && moves.length > best.moves.length && (
                  <Button onClick={() => set({ step: undefined })}>Play the shorter one</Button>
                )}
              </Controls>
            )}
            {route === "method" && (
              <>
                <p class="solver-stage" aria-live="polite">
                  <b>{stage ? `${stage.part}.` : "Solved."}</b>{" "}
                  {stage ? describeStage(stage) : `That took ${plural(moves.length, "move")}.`}
                </p>
                <StageMenu stages={stages} current={stage} onStep={goTo} />
              </>
            )}
            <MoveList moves={moves} step={step} />
          </Answer>
        )}
      </div>
    </div>
  );
}

/** Long solutions play faster. */
function paceFor(moves: string): number {
  return moves.length > 1000 ? 60 : moves.length > 100 ? 250 : 450;
}
