import type { VNode } from "preact";
import { inColumns, inLayers } from "#maths/jushbox/objectives.ts";
import { sum } from "#maths/lists.ts";
import { JobStatus } from "#ui/job-status.tsx";
import { BoxPicture } from "#puzzles/jushbox/picture.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { defineJob, useJob } from "#runtime/jobs/use-job.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, msg, say } from "#words/message.ts";
import css from "./styles.css?inline";

const search = defineJob(() => import("./search.job.ts"), { keep: true });

const TARGETS = [
  { title: msg("Adjacent swap"), goal: inColumns("RYB", 3) },
  { title: msg("Layers"), goal: inLayers("YRB", 3) },
  { title: msg("Outer swap"), goal: inColumns("BRY", 3) },
  { title: msg("Shift"), goal: inColumns("RBY", 3) },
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
  const seen = sum(counts.slice(0, depth + 1));
  const isLast = job.answer && depth === counts.length - 1;

  return (
    <div class="column">
      <ul class="jb-targets picture">
        {TARGETS.map(({ title, goal }, index) => {
          const found = (depths[index] ?? Infinity) <= depth;
          return (
            <li key={index} data-found={found || undefined}>
              <BoxPicture stacks={goal} capacity={3} />
              <p class="label">{say(title)}</p>
              <p class={found ? "good" : "note"}>
                {found
                  ? t("{count, plural, one {# move} other {# moves}}", { count: depths[index]! })
                  : t("not met yet")}
              </p>
            </li>
          );
        })}
      </ul>

      <Stepper
        unit="Depth"
        step={depth}
        last={counts.length - 1}
        pace={450}
        onStep={(next) => set({ depth: next })}
      />
      <Verdict open tone={arrival ? "good" : "plain"}>
        {t(
          "Depth {depth}: {count, plural, one {# new position} other {# new positions}}, {seen, number} in all.",
          { depth, count: counts[depth]!, seen },
        )}{" "}
        {arrival && t("Found: {goal}.", { goal: arrival.title })}{" "}
        {isLast && t("There are no more.")}
      </Verdict>
      <JobStatus job={job} />
    </div>
  );
}
