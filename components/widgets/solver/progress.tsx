import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Board } from "#maths/sliding/board.ts";
import { isShortest, positionLimit, type Solution } from "#maths/sliding/solve/solution.ts";
import { JobStatus } from "#ui/job-status.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { t } from "#words/message.ts";
import { Gauge } from "./gauge.tsx";
import type { Solving } from "./use-solution.ts";

function verdictOf({ best, job }: Solving): string {
  const count = best.moves.length;
  if (best.moves === "") return t("This board is already solved.");
  if (isShortest(best))
    return t("Solvable in {count, plural, one {# move} other {# moves}}, and no fewer.", { count });
  return job.status === "working"
    ? t("Solvable in {count, plural, one {# move} other {# moves}}. Looking for fewer…", { count })
    : t("Solvable in {count, plural, one {# move} other {# moves}}. This is not proved shortest.", {
        count,
      });
}

function activityOf({ task, lowerBound, positions }: Solution): string {
  switch (task) {
    case "building tables":
      return t("Building tables to speed up the search…");
    case "shortening":
      return t("Looking for short cuts…");
    case "searching":
      return t(
        "Will {lowerBound, number} do? {positions, plural, one {# board} other {# boards}} tried.",
        { lowerBound, positions },
      );
  }
}

export function SolverVerdict({ solving }: { solving: Solving }): VNode {
  return <Verdict tone="good">{verdictOf(solving)}</Verdict>;
}

/** How near the search has come to proving the verdict. */
export function Progress({ solving, goal }: { solving: Solving; goal: Board }): VNode | null {
  const { first, best, job } = solving;
  const limit = positionLimit(goal);
  // Most searches end before their first report, and a gauge would only flash.
  const isShown = useRef(false);
  const hasJustBegun = job.status === "working" && !job.answer && !job.hasWaited;
  if (!hasJustBegun) isShown.current = !isShortest(best);
  if (!isShown.current) return null;
  return (
    <Answer>
      <Gauge solution={best} longest={first.moves.length} />
      <JobStatus
        job={job}
        fraction={best.task === "searching" ? best.positions / limit : undefined}
      >
        {activityOf(best)}
      </JobStatus>
      {job.status === "done" && (
        <p class="note">
          {t(
            "The search stopped at its limit of {limit, plural, one {# board} other {# boards}}.",
            { limit },
          )}
        </p>
      )}
    </Answer>
  );
}
