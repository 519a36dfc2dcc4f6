import { range } from "../lists.ts";

type Vector = readonly [right: number, up: number, front: number];

/** Each face's outward direction, and the ways that its rows and columns run on the usual net. */
const FACES = {
  U: { out: [0, 1, 0], across: [1, 0, 0], down: [0, 0, 1] },
  L: { out: [-1, 0, 0], across: [0, 0, 1], down: [0, -1, 0] },
  F: { out: [0, 0, 1], across: [1, 0, 0], down: [0, -1, 0] },
  R: { out: [1, 0, 0], across: [0, 0, -1], down: [0, -1, 0] },
  B: { out: [0, 0, -1], across: [-1, 0, 0], down: [0, -1, 0] },
  D: { out: [0, -1, 0], across: [1, 0, 0], down: [0, 0, -1] },
} as const satisfies Record<string, Record<string, Vector>>;

export type Face = keyof typeof FACES;

export interface Sticker {
  readonly face: Face;
  readonly row: number;
  readonly col: number;
  /** No turn moves it: a centre, or the corner by which the small cube is held. */
  readonly fixed: boolean;
  /** From the middle of the cube, in half stickers. */
  readonly at: Vector;
}

const AXES = [0, 1, 2] as const;
const vector = (part: (axis: 0 | 1 | 2) => number): Vector => [part(0), part(1), part(2)];
const dot = (a: Vector, b: Vector): number => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const same = (a: Vector, b: Vector): boolean => AXES.every((axis) => a[axis] === b[axis]);
const turningFaces = (size: number): Face[] => [...(size === 2 ? "URF" : "URFDLB")] as Face[];

/** Where a clockwise quarter turn of a face takes a sticker. */
function turned(at: Vector, face: Face, size: number): Vector {
  const { out } = FACES[face];
  const height = dot(at, out);
  if (height < size - 1) return at;
  return vector((axis) => {
    const [b, c] = [(axis + 1) % 3, (axis + 2) % 3];
    return out[axis] * height - (out[b]! * at[c]! - out[c]! * at[b]!);
  });
}

/** Face by face and row by row. Those that are not `fixed` are the puzzle's points, in order. */
export function stickersOf(size: number): Sticker[] {
  return (Object.keys(FACES) as Face[]).flatMap((face) =>
    range(size * size).map((index) => {
      const { out, across, down } = FACES[face];
      const [row, col] = [Math.floor(index / size), index % size];
      const [x, y] = [2 * col + 1 - size, 2 * row + 1 - size];
      const at = vector((axis) => out[axis] * size + across[axis] * x + down[axis] * y);
      const fixed = turningFaces(size).every((other) => same(turned(at, other, size), at));
      return { face, row, col, fixed, at };
    }),
  );
}

export function cubeMoves(size: number): Record<string, number[]> {
  const points = stickersOf(size).filter(({ fixed }) => !fixed);
  const turn = (face: Face): number[] =>
    points.map(({ at }) => points.findIndex((other) => same(other.at, turned(at, face, size))));
  return Object.fromEntries(turningFaces(size).map((face) => [face, turn(face)]));
}
