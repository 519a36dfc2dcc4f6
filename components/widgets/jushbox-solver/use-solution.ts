import { useMemo } from "preact/hooks";
import {
  firstSolution,
  isFinal,
  type Request,
  type Solution,
} from "#maths/jushbox/first-solution.ts";
import { defineJob, type JobState, useJob } from "#runtime/jobs/use-job.ts";

const solveJob = defineJob(() => import("./solve.job.ts"));

/** Only a crowded row needs more pauses than this, and it is left to the job. */
const PAUSES = 12;

function atOnce(request: Request): Solution | undefined {
  const finding = firstSolution(request);
  for (let pause = 0; pause < PAUSES; pause++) {
    const step = finding.next();
    if (step.done) return step.value;
  }
  return undefined;
}

/** The news, with whatever an earlier search did better. */
function bestOf(news: Solution, old: Solution): Solution {
  if (!old.moves || !news.moves) return news;
  const { moves, foundBy } = old.moves.length <= news.moves.length ? old : news;
  const { lowerBound, stages } = old.lowerBound > news.lowerBound ? old : news;
  return { ...news, moves, foundBy, lowerBound, stages };
}

/**
 * The best solution so far. There is one from the first drawing, before the job has loaded, and
 * searching again never makes it worse.
 */
export function useSolution(request: Request): { solution?: Solution; job: JobState<Solution> } {
  const known = useMemo(() => {
    const first = atOnce(request);
    return { isFinal: first && isFinal(first), best: first };
  }, [JSON.stringify(request)]);
  const job = useJob(solveJob, known.isFinal ? undefined : request);
  if (job.answer) known.best = bestOf(job.answer, known.best ?? job.answer);
  return { solution: known.best, job };
}
