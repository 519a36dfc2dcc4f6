import { range } from "#maths/lists.ts";
import { cross, project, type Camera, type Point } from "./camera.ts";

/** The corners of a convex shape, clockwise. */
export type Outline = readonly Point[];

export const LAYER_THICKNESS = 28;
/** How far a piece stands proud of its layer. */
export const RELIEF = 7;

export function centreOf(place: number): Point {
  const angle = ((place - 2) * Math.PI) / 4;
  return [100 * Math.round(Math.sin(angle)), -100 * Math.round(Math.cos(angle))];
}

export function roundedSquare(side: number, radius: number, facets: number): Outline {
  const reach = side / 2 - radius;
  return range(4).flatMap((corner) =>
    range(facets + 1).map((facet): Point => {
      const angle = ((corner + facet / facets) * Math.PI) / 2;
      const x = corner === 0 || corner === 3 ? reach : -reach;
      const y = corner < 2 ? reach : -reach;
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    }),
  );
}

export function shifted(outline: Outline, [dx, dy]: Point): Outline {
  return outline.map(([x, y]) => [x + dx, y + dy]);
}

/** In relative steps, so that a shape is the same text wherever it stands, and stills gzip well. */
export function pathOf(points: Outline): string {
  const steps = points.map(([x, y], index) => {
    const [fromX, fromY] = points[index - 1] ?? [0, 0];
    return `${Number((x - fromX).toFixed(1))} ${Number((y - fromY).toFixed(1))}`;
  });
  return `M${steps[0]}l${steps.slice(1).join(" ")}z`;
}

/** The wall that shows under an outline between two heights: a block's front, or a hole's back. */
export function wallPath(
  outline: Outline,
  camera: Camera,
  [bottom, top]: readonly [number, number],
  side: "front" | "back",
): string {
  const at = (index: number, z: number): Point =>
    project(camera, ...outline[index % outline.length]!, z);
  // The wall runs between the two corners that lie furthest to either side of the upright.
  const offsets = outline.map((_, index) => cross(camera.z, at(index, 0)));
  const ends = [Math.max(...offsets), Math.min(...offsets)].map((end) => offsets.indexOf(end));
  const [first, last] = side === "front" ? [ends[0]!, ends[1]!] : [ends[1]!, ends[0]!];
  const run = range(((last - first + outline.length) % outline.length) + 1, first);
  return pathOf([
    ...run.map((index) => at(index, top)),
    ...run.toReversed().map((index) => at(index, bottom)),
  ]);
}
