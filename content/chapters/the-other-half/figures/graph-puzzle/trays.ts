import type { Graph, Track } from "#maths/graph-puzzle/graph.ts";
import { grid, ring, row, wheel, WILSON } from "#maths/graph-puzzle/graphs.ts";

/** Where a spot is drawn, in widths of a tile, and what it is called aloud. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly name: string;
}

export interface Tray {
  readonly graph: Graph;
  readonly places: readonly Place[];
  /** Tracks that the reader may add. */
  readonly extras: readonly Track[];
}

const GAP = 1.5;

/** Clockwise round a circle, starting from the left. */
function circle(names: readonly string[], radius: number): Place[] {
  return names.map((name, index) => {
    const angle = 2 * Math.PI * (0.5 + index / names.length);
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle), name };
  });
}

function lattice(names: readonly string[], cols: number): Place[] {
  return names.map((name, spot) => ({
    x: GAP * (spot % cols),
    y: GAP * Math.floor(spot / cols),
    name,
  }));
}

const RIM = circle(["left", "top left", "top right", "right", "bottom right", "bottom left"], 1.6);
const HEXAGON = [...RIM, { x: 0, y: 0, name: "middle" }];

export const TRAYS = {
  row: {
    graph: row(4),
    places: lattice(["left end", "middle left", "middle right", "right end"], 4),
    extras: [],
  },
  ring: { graph: ring(6), places: RIM, extras: [] },
  triangle: {
    graph: grid(2, 3),
    places: lattice(
      ["top", "bottom"].flatMap((y) => ["left", "middle", "right"].map((x) => `${y} ${x}`)),
      3,
    ),
    extras: [[1, 5]],
  },
  wilson: { graph: WILSON, places: HEXAGON, extras: [] },
  wheel: {
    graph: wheel([]),
    places: HEXAGON,
    // In reading order, so that the tick boxes lie as the spokes do.
    extras: [1, 2, 0, 3, 5, 4].map((spot): Track => [spot, 6]),
  },
} as const satisfies Record<string, Tray>;

export const SHAPES = Object.keys(TRAYS) as (keyof typeof TRAYS)[];
