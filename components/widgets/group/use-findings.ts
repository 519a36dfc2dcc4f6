import type { Enquiry, Findings } from "#maths/group/explore.ts";
import { writeWord } from "#maths/group/word.ts";
import { useResult } from "#runtime/context.ts";
import { defineJob, useJob, type JobState } from "#runtime/jobs/use-job.ts";
import type { Group } from "./read.ts";

const exploring = defineJob(() => import("./explore.job.ts"), { keep: true });

export type Exploration = JobState<Findings>;

export interface PanelProps {
  readonly group: Group;
  readonly job: Exploration;
}

export function useExploration(enquiry: Enquiry | undefined): Exploration {
  return useJob(exploring, enquiry);
}

/** Explores the puzzle, and publishes what is found. */
export function useFindings({ puzzle, metric, member }: Group): Exploration {
  const job = useExploration({ moves: puzzle.moves, metric, target: member?.images });
  const { survey, obstacle, word, counts, types } = job.answer ?? {};
  const done = job.status === "done";
  useResult(
    job.status === "failed"
      ? { status: "error", message: job.message }
      : {
          status: job.status === "working" ? "working" : "ready",
          ...(survey && { order: String(survey.order), allEven: survey.allEven }),
          ...(survey && member && { contains: Boolean(member.images) && !obstacle }),
          ...(word && { word: writeWord(puzzle.names, word), optimal: Boolean(counts) }),
          ...(done && counts && { counts }),
          ...(types && {
            types: types.map(({ lengths, count }) => ({ lengths, count: String(count) })),
          }),
        },
  );
  return job;
}
