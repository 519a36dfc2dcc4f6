import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { countPositions, type Count, type Problem } from "#maths/counting/count.ts";
import { writeEdits } from "#readers/counting/read.ts";
import { finish } from "#maths/search/job.ts";
import { useWidget } from "#runtime/context.ts";
import { runInSlices } from "#runtime/jobs/slices.ts";

/** A table of this many cells takes a millisecond or two. */
const INSTANT_CELLS = 10_000;
const SLICE_MS = 6;

interface Counting {
  /** While a large table is being built, this is still the one before it. */
  readonly count?: Count;
  readonly working: boolean;
  readonly failure?: string;
}

/** Large tables are built in slices, in the page: copying one out of a worker would cost more. */
export function useCount(problem: Problem): Counting {
  const { still } = useWidget().stage;
  const latest = useRef<Count>();
  const [, refresh] = useState({});
  const { pieces, capacities, colours, edits } = problem;

  const request = useMemo((): { count?: Count; failure?: string } => {
    const isInstant = still || pieces * capacities.length <= INSTANT_CELLS;
    return isInstant ? { count: finish(countPositions(problem, latest.current)) } : {};
  }, [`${colours} ${capacities} ${writeEdits(edits)}`]);

  useLayoutEffect(() => {
    if (request.count) return;
    return runInSlices(
      () => countPositions(problem, latest.current),
      SLICE_MS,
      (report) => {
        if (report.status === "failed") request.failure = report.message;
        else request.count = report.answer;
        refresh({});
      },
    );
  }, [request]);

  latest.current = request.count ?? latest.current;
  return { count: latest.current, working: !request.count, failure: request.failure };
}
