import { useMemo } from "preact/hooks";
import { writeBoard, type Board } from "#maths/sliding/board.ts";
import { solveByMethod } from "#maths/sliding/solve/method.ts";
import { firstSolution, isShortest, type Solution } from "#maths/sliding/solve/solution.ts";
import { defineJob, useJob, type JobState } from "#runtime/jobs/use-job.ts";
import { placeStages, type PlacedStage } from "./stages.tsx";

const search = defineJob(() => import("./solve.job.ts"), { keep: true });

export interface Solving {
  readonly stages: readonly PlacedStage[];
  /** The method's solution, which is ready before any search begins. */
  readonly first: Solution;
  readonly best: Solution;
  readonly job: JobState<Solution>;
}

function shorter(a: string, b: string): string {
  return b.length < a.length ? b : a;
}

/** `found` is a solution from an earlier visit. Searching again never makes the best one worse. */
export function useSolution(board: Board, goal: Board, found?: string): Solving {
  const known = useMemo(() => {
    const stages = placeStages(solveByMethod(board, goal));
    const first = firstSolution(board, goal, stages);
    return { stages, first, best: first };
  }, [writeBoard(board), writeBoard(goal)]);
  const job = useJob(search, isShortest(known.first) ? undefined : { board, goal });
  const news = job.answer ?? known.first;
  known.best = {
    ...news,
    moves: [known.best.moves, found ?? news.moves, news.moves].reduce(shorter),
    lowerBound: Math.max(known.best.lowerBound, news.lowerBound),
  };
  return { ...known, job };
}
