import type { VNode } from "preact";
import { inColumns, inLayers } from "#maths/jushbox/objectives.ts";
import { sum } from "#maths/lists.ts";
import { formatNumber, plural } from "#words/format.ts";
import { JobStatus } from "#ui/job-status.tsx";
import { BoxPicture } from "#puzzles/jushbox/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { defineJob, useJob } from "#runtime/jobs/use-job.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./styles.css?inline";

const search = defineJob(() => import("./search.job.ts"), { keep: true });

const TARGETS = [
  { title: "Adjacent swap", goal: inColumns("RYB", 3) },
  { title: "Layers", goal: inLayers("YRB", 3) },
  { title: "Outer swap", goal: inColumns("BRY", 3) },
  { title: "Cycle", goal: inColumns("RBY", 3) },
];

export function RowSearchView({ value }: { value: number }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const job = useJob(
    search,
    TARGETS.map(({ goal }) => goal),
  );
  const { counts, depths } = job.answer ?? { counts: [1], depths: [] };
  const depth = Math.min(value, counts.length - 1);
  const arrival = TARGETS[depths.indexOf(depth)];
  const seen = formatNumber(sum(counts.slice(0, depth + 1)));
  const isLast = job.answer && depth === counts.length - 1;

  return (
    <div class="column">
      <ul class="jb-targets picture">
        {TARGETS.map(({ title, goal }, index) => {
          const found = (depths[index] ?? Infinity) <= depth;
          return (
            <li key={title} data-found={found || undefined}>
              <BoxPicture stacks={goal} capacity={3} />
              <p class="label">{title}</p>
              <p class={found ? "good" : "note"}>
                {found ? plural(depths[index]!, "move") : "not met yet"}
              </p>
            </li>
          );
        })}
      </ul>
      <Verdict open tone={arrival ? "good" : "plain"}>
        Depth {depth}: {plural(counts[depth]!, "new position")}, {seen} in all.
        {arrival && ` Found: the ${arrival.title.toLowerCase()}.`}
        {isLast && " There are no more."}
      </Verdict>
      <JobStatus job={job} />
      <Stepper
        unit="Depth"
        step={depth}
        last={counts.length - 1}
        pace={450}
        onStep={(next) => set({ depth: next })}
      />
    </div>
  );
}
