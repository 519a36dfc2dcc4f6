import { range } from "../lists.ts";
import type { Images } from "./images.ts";

/** Points gathered into classes, which only ever merge. */
class Classes {
  readonly #leader: number[];

  constructor(degree: number) {
    this.#leader = range(degree);
  }

  #find(point: number): number {
    const leader = this.#leader;
    while (leader[point] !== point) point = leader[point] = leader[leader[point]!]!;
    return point;
  }

  /** Whether they were apart until now. */
  join(a: number, b: number): boolean {
    const [one, other] = [this.#find(a), this.#find(b)];
    this.#leader[Math.max(one, other)] = Math.min(one, other);
    return one !== other;
  }

  among(points: readonly number[]): number[][] {
    const classes: number[][] = [];
    for (const point of points) (classes[this.#find(point)] ??= []).push(point);
    return classes.filter(Boolean);
  }
}

/** The sets of places between which the moves can carry a counter. */
export function orbitsOf(moves: readonly Images[]): number[][] {
  const points = range(moves[0]!.length);
  const classes = new Classes(points.length);
  for (const move of moves) for (const point of points) classes.join(point, move[point]!);
  return classes.among(points);
}

/** A division of an orbit into the smallest blocks that always travel together, if it has one. */
export function blocksOf(
  moves: readonly Images[],
  orbit: readonly number[],
): number[][] | undefined {
  let finest: number[][] | undefined;
  for (const partner of orbit.slice(1)) {
    // If two points share a block, then so do their images (Atkinson's method).
    const classes = new Classes(moves[0]!.length);
    const pairs = [[orbit[0]!, partner] as const];
    classes.join(orbit[0]!, partner);
    for (const [a, b] of pairs) {
      for (const move of moves) {
        if (classes.join(move[a]!, move[b]!)) pairs.push([move[a]!, move[b]!]);
      }
    }
    const blocks = classes.among(orbit);
    if (blocks.length > (finest?.length ?? 1)) finest = blocks;
  }
  return finest;
}
