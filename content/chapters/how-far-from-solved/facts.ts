import { bognarDepths, depthOf, positionAtDepth, type BognarTable } from "#maths/bognar/depths.ts";
import { play } from "#maths/bognar/moves.ts";
import { SOLVED } from "#maths/bognar/position.ts";
import { PUBLISHED_DEPTHS } from "#maths/bognar/published.ts";
import { searchSmallGraph, SMALL_LAYOUTS } from "#maths/bognar/small-graph.ts";
import { shortestRoute } from "#maths/bognar/solve.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import { range } from "#maths/lists.ts";
import { depthTable, type DepthTable } from "#maths/search/depth-table.ts";
import { finish } from "#maths/search/job.ts";

function tableOf(name: BognarTable): DepthTable & { deepest: number; peak: number } {
  const counts = finish(bognarDepths(name));
  const peak = counts.indexOf(Math.max(...counts));
  return { ...depthTable(counts), deepest: counts.length - 1, peak };
}

export const solving = tableOf("solving");
export const generating = tableOf("generating");
export const fingers = tableOf("fingers");
export const publishedEntries = Object.values(PUBLISHED_DEPTHS).flat().length;

const before = play(SOLVED, "R/", "gravity");
/** The way back from the last move of R/R. */
export const wayBack = shortestRoute(play(before, "R", "gravity"), before)!;

export const small = {
  size: SMALL_LAYOUTS.length,
  reached: searchSmallGraph("forwards").flat().length,
};

const hardestPositions = range(solving.counts.at(-1)!).map((index) =>
  positionAtDepth("solving", solving.deepest, index),
);
export const hardest = {
  count: hardestPositions.length,
  first: writePosition(hardestPositions[0]!),
  made: [...new Set(hardestPositions.map((position) => depthOf(position, "generating")!))].sort(),
};
