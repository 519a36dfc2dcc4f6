/** Sizes in the drawing's own units. Each stack has one cell. */
export const CELL = 100;
export const RIM = 9;
export const PIECE_HEIGHT = 17;
const FLOOR = 15;
const HEADROOM = 18;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Geometry {
  readonly width: number;
  readonly height: number;
  /** The middle of a stack's floor. */
  floor(stack: number): Point;
  centre(stack: number): Point;
  /** The stack whose cell holds a point. */
  spotAt(x: number, y: number): number | undefined;
}

export function geometry(stackCount: number, columns: number, tallest: number): Geometry {
  const cellHeight = FLOOR + tallest * PIECE_HEIGHT + HEADROOM;
  const point = (stack: number, up: number): Point => ({
    x: RIM + ((stack % columns) + 0.5) * CELL,
    y: RIM + (Math.floor(stack / columns) + 1) * cellHeight - up,
  });
  return {
    width: columns * CELL + 2 * RIM,
    height: Math.max(1, Math.ceil(stackCount / columns)) * cellHeight + 2 * RIM,
    floor: (stack) => point(stack, FLOOR),
    centre: (stack) => point(stack, cellHeight / 2),
    spotAt(x, y) {
      const column = Math.floor((x - RIM) / CELL);
      const stack = Math.floor((y - RIM) / cellHeight) * columns + column;
      return column >= 0 && column < columns && stack >= 0 && stack < stackCount
        ? stack
        : undefined;
    },
  };
}
