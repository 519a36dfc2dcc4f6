import type { Box } from "#maths/jushbox/box.ts";
import { rowLayers } from "#maths/jushbox/row-depths.ts";
import type { Job } from "#maths/search/job.ts";
import { LayerStore } from "#maths/search/layer-store.ts";

const store = new LayerStore(rowLayers());

export default function rowAt({ depth, index }: { depth: number; index: number }): Job<Box> {
  return store.positionAt(depth, index);
}
