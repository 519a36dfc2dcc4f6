import { bognarDepths } from "#maths/bognar/depths.ts";
import { methodLengths } from "#maths/bognar/method-lengths.ts";
import { finish, type Job } from "#maths/search/job.ts";

export default function* compareLengths(): Job<Record<"shortest" | "method", number[]>> {
  return { method: yield* methodLengths(), shortest: finish(bognarDepths("solving")) };
}
