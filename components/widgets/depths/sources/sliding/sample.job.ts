import type { Job } from "#maths/search/job.ts";
import { LayerStore } from "#maths/search/layer-store.ts";
import { sameBoard, type Board } from "#maths/sliding/board.ts";
import { slidingLayers } from "#maths/sliding/depths.ts";

interface Request {
  readonly goal: Board;
  readonly depth: number;
  readonly index: number;
}

/** The latest goal's search, kept so that the next board of it comes at once. */
let kept: { goal: Board; store: LayerStore<Board> } | undefined;

export default function boardAt({ goal, depth, index }: Request): Job<Board> {
  if (!kept || !sameBoard(kept.goal, goal)) {
    kept = { goal, store: new LayerStore(slidingLayers(goal)) };
  }
  return kept.store.positionAt(depth, index);
}
