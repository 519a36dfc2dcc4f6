import { factorial } from "#maths/counting/factorial.ts";
import { takeCensus } from "#maths/graph-puzzle/classes.ts";
import type { Graph } from "#maths/graph-puzzle/graph.ts";
import { grid, ring, row, WILSON } from "#maths/graph-puzzle/graphs.ts";

/** For a graph whose classes are all of one size. */
function counted(graph: Graph): Record<"positions" | "classes" | "size" | "trips", number> {
  const { classes } = takeCensus(graph);
  const { size } = classes[0]!;
  return {
    positions: Number(factorial(graph.spots)),
    classes: classes.length,
    size,
    trips: size / graph.spots,
  };
}

export const PASSING_BOARDS = factorial(16) / 2n;
export const ROW = counted(row(4));
export const RING = counted(ring(6));
export const TRAY = counted(grid(2, 3));
export const EXCEPTION = counted(WILSON);
