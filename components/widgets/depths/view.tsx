import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { depthTable } from "#maths/search/depth-table.ts";
import { plural } from "#words/format.ts";
import { JobStatus } from "#ui/job-status.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useResult, useWidget } from "#runtime/context.ts";
import type { Result } from "#runtime/definition.ts";
import type { JobState } from "#runtime/jobs/use-job.ts";
import { useStyles } from "#runtime/styles.ts";
import { Comparison } from "./comparison.tsx";
import { Display, PuzzleChoice } from "./controls.tsx";
import { Histogram } from "./histogram.tsx";
import type { DepthsValue } from "./read.ts";
import { Sample } from "./samples/sample.tsx";
import { useSearches } from "./searches/use-searches.ts";
import { seriesOf } from "./series.ts";
import css from "./styles.css?inline";
import { ReplayStep, Summary } from "./summary.tsx";
import { Table, Tally } from "./table.tsx";
import { useReveal } from "./use-reveal.ts";

const REPLAY_PACE_MS = 2000;

function resultOf({ status, answer = [], message }: JobState<number[]>): Result {
  if (status === "done") return { status: "ready", ...depthTable(answer) };
  if (status === "working") return { status: "working", ...depthTable(answer) };
  return { status: "error", message: message ?? "You stopped the search." };
}

export function DepthsView({ value }: { value: DepthsValue }): VNode {
  useStyles(css);
  const { set, answerHidden } = useWidget();
  const { puzzle, view, scale, compare, replay } = value;
  const { own, searches } = useSearches(puzzle, compare);
  useResult(resultOf(own));

  const found = searches.map(({ puzzle, job }) => ({ puzzle, counts: job.answer ?? [] }));
  const depths = Math.max(...found.map(({ counts }) => counts.length));
  const unfinished = searches.find(({ job }) => job.status !== "done")?.job;
  const picture = useRef<HTMLDivElement>(null);
  const isBusy = replay !== undefined || value.depth !== undefined;
  const revealed = useReveal(picture, JSON.stringify([puzzle.subject, compare]), depths, isBusy);
  const shown = replay === undefined ? revealed : replay + 1;
  const all = searches.map(({ puzzle, job }) => seriesOf(puzzle, job, shown, answerHidden));

  const { counts } = all[0]!;
  const depth = !compare && (value.depth ?? Infinity) < counts.length ? value.depth : undefined;
  const newest = replay === undefined || depths === 0 ? undefined : Math.min(replay, depths - 1);
  const marked = depth ?? newest;
  const pick = (picked: number): void => set({ depth: picked, nth: undefined });
  const hasTableBeside = view === "chart" && !compare && puzzle.published !== undefined;

  return (
    <div class="column depths">
      <div ref={picture} class="depths-picture">
        <p class="depths-title">
          {compare ? "Bognar’s Brainteaser: three searches" : puzzle.title}
        </p>
        {view === "table" ? (
          <Table all={all} marked={marked} onPick={compare ? undefined : pick} />
        ) : compare ? (
          <Comparison all={all} scale={scale} />
        ) : (
          <div class={hasTableBeside ? "depths-pair" : undefined}>
            <Histogram series={all[0]!} scale={scale} marked={marked} onPick={pick} />
            {hasTableBeside && <Table all={all} beside marked={marked} onPick={pick} />}
          </div>
        )}
        <Tally all={all} outlines={hasTableBeside} />
      </div>

      {newest !== undefined && (
        <Stepper
          unit="Depth"
          step={newest}
          last={depths - 1}
          pace={REPLAY_PACE_MS}
          onStep={(step) => set({ replay: step, depth: undefined, nth: undefined })}
        />
      )}
      {newest !== undefined ? (
        <ReplayStep all={all} />
      ) : unfinished ? (
        <Verdict open>{unfinished.status === "working" ? "Searching…" : "Not finished."}</Verdict>
      ) : (
        <Summary found={found} />
      )}
      {unfinished && (
        <JobStatus job={unfinished}>
          {plural(depthTable(found[0]!.counts).total, puzzle.noun)} found so far
        </JobStatus>
      )}
      {depth !== undefined && (
        <Sample puzzle={puzzle} depth={depth} counts={counts} nth={value.nth} />
      )}

      <Display value={value} found={found} finished={!unfinished} />
      <PuzzleChoice value={value} />
    </div>
  );
}
