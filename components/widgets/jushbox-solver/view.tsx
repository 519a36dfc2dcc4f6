import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { articleLength } from "#maths/jushbox/article.ts";
import { settledHeights } from "#maths/jushbox/bound.ts";
import { formatMoves } from "#maths/jushbox/box.ts";
import { isShortest, type Request, type Solution } from "#maths/jushbox/first-solution.ts";
import { inSteps } from "#maths/jushbox/steps.ts";
import { plural } from "#words/format.ts";
import { Controls, Fold } from "#ui/controls.tsx";
import { JobStatus } from "#ui/job-status.tsx";
import { BoxPicture } from "#puzzles/jushbox/picture.tsx";
import { PlaybackStepper, StepList, usePlayback } from "#puzzles/jushbox/playback.tsx";
import { Scores } from "#puzzles/jushbox/scores.tsx";
import { TaskFields, TaskPicker } from "#puzzles/jushbox/task-controls.tsx";
import { TripsPicture } from "#puzzles/jushbox/trips.tsx";
import { Choice } from "#ui/options.tsx";
import { Answer } from "#ui/verdict.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { Argument } from "./argument.tsx";
import { Gap } from "./gap.tsx";
import css from "./styles.css?inline";
import { useSolution } from "./use-solution.ts";
import { SolverVerdict } from "./verdict.tsx";

const REWIND = { step: undefined };

function activity(searching: Solution["searching"]): string {
  if (!searching) return "Looking for shorter solutions and a better bound…";
  const { limit, depth, positions } = searching;
  return `Is there a solution in ${limit}? Depth ${depth}, ${plural(positions, "position")}.`;
}

export function SolverView({ value }: { value: { request: Request; step: number } }): VNode {
  useStyles(css);
  const { request } = value;
  const { set, answerHidden } = useWidget();
  const { solution, job } = useSolution(request);
  const moves = solution?.moves;
  const written = moves && formatMoves(moves);
  const working = job.status === "working";
  useResult({
    status: working ? "working" : "ready",
    solvable: solution ? moves !== undefined : null,
    moves: written ?? null,
    optimal: solution !== undefined && isShortest(solution),
    lowerBound: moves ? solution.lowerBound : null,
    storedProof: solution?.proofIsStored ?? false,
  });

  const steps = useMemo(() => inSteps(moves ?? []), [written]);
  const article = useMemo(() => articleLength(request), [request]);
  const playback = usePlayback(request.start, steps, answerHidden ? 0 : value.step);
  const told = moves && !answerHidden ? solution : undefined;

  return (
    <div class="column">
      <div class="split">
        <div class="column">
          <div class="jb-solving picture">
            <BoxPicture
              stacks={playback.shown.box}
              ticked={settledHeights(playback.shown.box, request.goal)}
              numbered
            />
          </div>
          {told && steps.length > 0 && (
            <>
              <p class="jb-step note controls" aria-live="polite">
                {steps[playback.step - 1]?.words ?? "Press play to watch the solution."}
              </p>
              <PlaybackStepper playback={playback} />
            </>
          )}
        </div>
        <div class="column">
          <Scores
            goal={request.goal}
            scores={[
              ["At least", told?.lowerBound],
              ["Found", told?.moves?.length],
              ["Article", article],
            ]}
          />
          <SolverVerdict solution={solution} working={working} />
          {told && moves && (
            <>
              <Gap from={told.stages[0]!.bound} lowerBound={told.lowerBound} best={moves.length} />
              <Argument solution={told} />
            </>
          )}
          <JobStatus job={job} fraction={solution?.spent}>
            {activity(told?.searching)}
          </JobStatus>
        </div>
      </div>
      <TaskPicker task={request} also={REWIND} />
      {solution?.hasRecord && (
        <Controls>
          <Choice
            label="Use of the stored record"
            options={[
              ["all", "Stored proof"],
              ["moves", "Prove it live"],
              ["none", "Start from nothing"],
            ]}
            value={request.stored}
            onChange={(stored) => set({ ...REWIND, stored })}
          />
        </Controls>
      )}
      {steps.length > 0 && (
        <Answer>
          <Fold title="The moves" reading>
            <StepList playback={playback} />
            <p class="note">{written}</p>
          </Fold>
          <Fold title="The trips of the unsettled pieces" reading>
            <TripsPicture box={request.start} goal={request.goal} />
          </Fold>
        </Answer>
      )}
      <TaskFields task={request} also={REWIND} />
    </div>
  );
}
