import { imageOf, type Cycle, type Permutation } from "#maths/permutation/permutation.ts";

/** The points in the order in which one follows them on paper: round each cycle, then start anew. */
export function walkRound(points: readonly number[], permutation: Permutation): number[] {
  const walk = new Set<number>();
  for (const start of points) {
    for (let point = start; !walk.has(point); point = imageOf(permutation, point)) walk.add(point);
  }
  return [...walk];
}

export interface Progress {
  /** The point that is being followed. */
  readonly point: number;
  /** The brackets written so far. */
  readonly cycles: readonly Cycle[];
  readonly open: boolean;
}

/** How things stand once `point` has been followed. */
export function progressAt(point: number, cycles: readonly Cycle[]): Progress {
  const index = cycles.findIndex((cycle) => cycle.includes(point));
  const cycle = cycles[index];
  if (!cycle) return { point, cycles: cycles.filter(([first]) => first! < point), open: false };
  const written = cycle.slice(0, cycle.indexOf(point) + 2);
  return { point, cycles: [...cycles.slice(0, index), written], open: point !== cycle.at(-1) };
}
