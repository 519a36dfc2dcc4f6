import type { Graph, Track } from "#maths/graph-puzzle/graph.ts";
import { grid, ring, row, wheel, WILSON } from "#maths/graph-puzzle/graphs.ts";
import { msg, type Message } from "#words/message.ts";

/** Where a spot is drawn, in widths of a tile, and what it is called aloud. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly name: Message;
}

export interface Tray {
  readonly graph: Graph;
  readonly places: readonly Place[];
  /** Tracks that the reader may add. */
  readonly extras: readonly Track[];
}

const GAP = 1.5;

/** Clockwise round a circle, starting from the left. */
function circle(names: readonly Message[], radius: number): Place[] {
  return names.map((name, index) => {
    const angle = 2 * Math.PI * (0.5 + index / names.length);
    return { x: radius * Math.cos(angle), y: radius * Math.sin(angle), name };
  });
}

function lattice(names: readonly Message[], cols: number): Place[] {
  return names.map((name, spot) => ({
    x: GAP * (spot % cols),
    y: GAP * Math.floor(spot / cols),
    name,
  }));
}

const RIM = circle(
  [
    msg("far left"),
    msg("top left"),
    msg("top right"),
    msg("far right"),
    msg("bottom right"),
    msg("bottom left"),
  ],
  1.6,
);
const HEXAGON = [...RIM, { x: 0, y: 0, name: msg("middle") }];

export const TRAYS = {
  row: {
    graph: row(4),
    places: lattice(
      [msg("left end"), msg("middle left"), msg("middle right"), msg("right end")],
      4,
    ),
    extras: [],
  },
  ring: { graph: ring(6), places: RIM, extras: [] },
  triangle: {
    graph: grid(2, 3),
    places: lattice(
      [
        msg("top left"),
        msg("top middle"),
        msg("top right"),
        msg("bottom left"),
        msg("bottom middle"),
        msg("bottom right"),
      ],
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
