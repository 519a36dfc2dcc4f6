import type { VNode } from "preact";
import { settledHeights } from "#maths/jushbox/bound.ts";
import { formatBox, formatMoves, type Move } from "#maths/jushbox/box.ts";
import { movesOf, type Step } from "#maths/jushbox/steps.ts";
import { sameList, sum } from "#maths/lists.ts";
import { formatNumber } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Field } from "#ui/field.tsx";
import { JobStatus } from "#ui/job-status.tsx";
import { PlayBox } from "#puzzles/jushbox/play-box.tsx";
import { PlaybackStepper, StepList, usePlayback } from "#puzzles/jushbox/playback.tsx";
import { Scores } from "#puzzles/jushbox/scores.tsx";
import { TaskFields, TaskPicker } from "#puzzles/jushbox/task-controls.tsx";
import { Select, Toggle } from "#ui/options.tsx";
import { WidgetLink } from "#ui/other-widget.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import type { Game, Watch } from "./read.ts";
import { useSequences } from "./use-sequences.ts";
import { GameVerdict } from "./verdict.tsx";

const NO_STEPS: Step[] = [];
const STOP_WATCHING = { watch: undefined, step: undefined };
const START_AGAIN = { ...STOP_WATCHING, moves: undefined };

export function JushboxView({ value: game }: { value: Game }): VNode {
  const { task, moves, view, watch } = game;
  const { set, fault, answerHidden, showAnswer } = useWidget();
  const { reached, article, record, method, watched } = useSequences(game);

  // The method carries on from the reader's moves. Other sequences begin at the start.
  const fromStart = watched !== undefined && watch !== "method";
  const playback = usePlayback(fromStart ? task.start : reached, watched ?? NO_STEPS, game.step);
  const earlier = fromStart ? [] : moves;
  const made = [...earlier, ...playback.done];
  const shown = playback.shown.box;
  const solved = sameList(playback.box, task.goal);
  useResult({
    status: method.status === "working" ? "working" : "ready",
    position: formatBox(playback.box),
    moveCount: made.length,
    solved,
  });

  function keep(list: readonly Move[]): void {
    // Playing on would overwrite whatever the reader is in the middle of typing.
    if (!fault) set({ ...STOP_WATCHING, moves: formatMoves(list) || undefined });
  }

  const articleLength = article && movesOf(article).length;
  const isProved = record?.lowerBound === record?.moves.length;
  const settled = settledHeights(shown, task.goal);
  const topsOnly = view === "tops";
  const choices: [Watch, string, boolean][] = [
    ["nothing", "Nothing: I am playing", true],
    ["moves", "My moves again", moves.length > 0],
    ["method", "The stack-by-stack method", !answerHidden],
    ["article", "The article’s solution", Boolean(article)],
    ["best", isProved ? "A shortest solution" : "The best known", Boolean(record) && !answerHidden],
  ];

  return (
    <div class="column">
      <div class="split">
        <PlayBox
          box={shown}
          topsOnly={topsOnly}
          ticked={settled}
          onMove={(move) => keep([...earlier, ...playback.shown.done, move])}
        />
        <div class="column">
          <Scores
            goal={task.goal}
            scores={[
              ["Moves", formatNumber(earlier.length + playback.shown.done.length)],
              ["Article", articleLength],
              [
                isProved ? "Shortest" : "Best known",
                record && answerHidden ? (
                  <Button
                    icon="eye"
                    label="Show the shortest"
                    data-step="next-last"
                    onClick={() => showAnswer(true)}
                  />
                ) : (
                  record?.moves.length
                ),
              ],
            ]}
          />
          <GameVerdict
            impossible={method.status === "done" && !watched}
            moveCount={made.length}
            progress={
              topsOnly
                ? undefined
                : [sum(settledHeights(playback.box, task.goal)), task.goal.join("").length]
            }
            playback={watched && playback}
            {...{ solved, articleLength, record }}
          />
          <JobStatus job={method}>Working out the steps…</JobStatus>
          {watched && watched.length > 0 ? (
            <>
              <PlaybackStepper playback={playback} />
              <StepList playback={playback} />
            </>
          ) : (
            <Controls>
              <Button
                icon="undo"
                disabled={made.length === 0}
                onClick={() => keep(made.slice(0, -1))}
              >
                Undo
              </Button>
              <Button icon="reset" disabled={made.length === 0} onClick={() => set(START_AGAIN)}>
                Start again
              </Button>
            </Controls>
          )}
        </div>
      </div>
      <Controls class="row jb-picker">
        <Select
          label="Watch"
          options={choices
            .filter(([id, , offered]) => offered || (watched && id === watch))
            .map(([id, words]) => [id, words])}
          value={watched || watch === "method" ? watch : "nothing"}
          onChange={(id) => set({ ...STOP_WATCHING, ...(id !== "nothing" && { watch: id }) })}
        />
        <Toggle checked={topsOnly} onChange={(on) => set({ view: on ? "tops" : undefined })}>
          Tops only, like the real toy
        </Toggle>
      </Controls>
      <TaskPicker task={task} also={START_AGAIN} />
      <TaskFields task={task} also={START_AGAIN}>
        <Field
          attribute="moves"
          label="Moves"
          lines={1}
          also={STOP_WATCHING}
          note="Two stack numbers for each move, from and then to: 12 25 54."
        />
        {!answerHidden && (
          <div class="row">
            <WidgetLink
              name="jushbox-solver"
              attributes={{ start: formatBox(playback.box), goal: formatBox(task.goal) }}
            >
              Give this position to the solver
            </WidgetLink>
          </div>
        )}
      </TaskFields>
    </div>
  );
}
