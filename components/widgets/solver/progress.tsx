import type { VNode } from "preact";
import type { Board } from "#maths/sliding/board.ts";
import { isShortest, positionLimit, type Solution } from "#maths/sliding/solve/solution.ts";
import { formatNumber, plural } from "#words/format.ts";
import { JobStatus } from "#ui/job-status.tsx";
import { Answer, Verdict } from "#ui/verdict.tsx";
import { Gauge } from "./gauge.tsx";
import type { Solving } from "./use-solution.ts";

function verdictOf({ best, job }: Solving): string {
  const moves = plural(best.moves.length, "move");
  if (best.moves === "") return "This board is already solved.";
  if (isShortest(best)) return `Solvable in ${moves}, and no fewer.`;
  return job.status === "working"
    ? `Solvable in ${moves}. Looking for fewer…`
    : `Solvable in ${moves}. This is not proved shortest.`;
}

function activityOf({ task, lowerBound, positions }: Solution): string {
  switch (task) {
    case "building tables":
      return "Building tables for a better bound…";
    case "shortening":
      return "Looking for short cuts…";
    case "searching":
      return `Will ${formatNumber(lowerBound)} do? ${plural(positions, "board")} tried.`;
  }
}

/** The verdict, and how near the search has come to proving it. */
export function Progress({ solving, goal }: { solving: Solving; goal: Board }): VNode {
  const { first, best, job } = solving;
  const limit = positionLimit(goal);
  return (
    <>
      <Verdict tone="good">{verdictOf(solving)}</Verdict>
      <Answer>
        {first.moves !== "" && <Gauge solution={best} longest={first.moves.length} />}
        <JobStatus
          job={job}
          fraction={best.task === "searching" ? best.positions / limit : undefined}
        >
          {activityOf(best)}
        </JobStatus>
        {job.status === "done" && !isShortest(best) && (
          <p class="note">The search stopped at its limit of {formatNumber(limit)} boards.</p>
        )}
      </Answer>
    </>
  );
}
