import { useMemo } from "preact/hooks";
import { useJob, type JobState } from "#runtime/jobs/use-job.ts";
import type { DepthSource } from "./source.ts";

interface Searches {
  /** The search of the chosen puzzle. */
  readonly own: JobState<number[]>;
  /** Every search on show: that one, or its whole family in their usual order. */
  readonly searches: readonly { readonly source: DepthSource; readonly job: JobState<number[]> }[];
}

function useOwnSearch({ search, input, searchAtOnce }: DepthSource): JobState<number[]> {
  const answer = useMemo(() => searchAtOnce?.(input), [searchAtOnce, input]);
  const job = useJob(search, answer ? undefined : input);
  return answer ? { ...job, status: "done", answer } : job;
}

export function useSearches(chosen: DepthSource, compare: boolean): Searches {
  const shown = (compare && chosen.family?.members()) || [chosen];
  const others = shown.filter((source) => source !== chosen);
  const own = useOwnSearch(chosen);
  // Three searches in a row would be felt on a phone, so the other two go to workers.
  const otherJobs = [
    useJob((others[0] ?? chosen).search, others[0]?.input),
    useJob((others[1] ?? chosen).search, others[1]?.input),
  ];
  const searches = shown.map((source) => ({
    source,
    job: otherJobs[others.indexOf(source)] ?? own,
  }));
  return { own, searches };
}
