import type { Job } from "#maths/search/job.ts";
import type { Board } from "#maths/sliding/board.ts";
import { FIFTEEN } from "#maths/sliding/examples.ts";
import { PatternEstimate } from "#maths/sliding/solve/pattern-estimate.ts";
import { sharedStore } from "#maths/sliding/solve/table-store.ts";
import { SPLIT } from "./split.ts";

/** The moves that each group needs, looked up in its table. */
export default function* groupMoves(board: Board): Job<number[]> {
  const partition = yield* sharedStore(FIFTEEN).partition(SPLIT);
  return partition.map((group) => new PatternEstimate(board, FIFTEEN, [[group]]).atLeast);
}
