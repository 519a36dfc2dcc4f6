import { factorial } from "#maths/counting/factorial.ts";
import { takeCensus } from "#maths/graph-puzzle/classes.ts";
import type { Graph } from "#maths/graph-puzzle/graph.ts";
import { grid, ring, row, WILSON } from "#maths/graph-puzzle/graphs.ts";
import { formatNumber } from "#words/format.ts";

/** For a graph whose classes are all of one size. */
function counted(graph: Graph): Record<"arrangements" | "classes" | "size" | "trips", string> {
  const { classes } = takeCensus(graph);
  const { size } = classes[0]!;
  return {
    arrangements: formatNumber(factorial(graph.spots)),
    classes: formatNumber(classes.length),
    size: formatNumber(size),
    trips: formatNumber(size / graph.spots),
  };
}

export const PASSING_BOARDS = formatNumber(factorial(16) / 2n);
export const ROW = counted(row(4));
export const RING = counted(ring(6));
export const TRAY = counted(grid(2, 3));
export const EXCEPTION = counted(WILSON);
