export type Point = readonly [x: number, y: number];

/**
 * A parallel projection: where one unit along each of the puzzle's axes goes on the screen. Seen
 * from above, x runs to the right, y towards the reader and z upwards. Holes are 100 apart.
 */
export interface Camera {
  readonly x: Point;
  readonly y: Point;
  readonly z: Point;
}

/** Almost straight down, with just enough slant to show that holes have depth. */
export const FLAT: Camera = { x: [1, 0], y: [0, 1], z: [0, -0.3] };

/** From the front, a little to one side and about 30° up. */
export const TILTED: Camera = { x: [1.03, 0.1], y: [-0.26, 0.55], z: [0, -0.86] };

export function project(camera: Camera, x: number, y: number, z: number): Point {
  const along = (axis: 0 | 1): number =>
    x * camera.x[axis] + y * camera.y[axis] + z * camera.z[axis];
  return [along(0), along(1)];
}

/** The view of something that has been turned clockwise by an angle. */
export function spun(camera: Camera, angle: number): Camera {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: project(camera, cos, sin, 0), y: project(camera, -sin, cos, 0), z: camera.z };
}

/** The view of something rolled about a level axis that lies `heading` clockwise from y. */
export function rolled(camera: Camera, heading: number, angle: number): Camera {
  const aimed = spun(camera, heading);
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const over = { x: project(aimed, cos, 0, sin), y: aimed.y, z: project(aimed, -sin, 0, cos) };
  return spun(over, -heading);
}

export function cross(a: Point, b: Point): number {
  return a[0] * b[1] - a[1] * b[0];
}

export function seesTop(camera: Camera): boolean {
  return cross(camera.x, camera.y) >= 0;
}

/** The SVG transform that lays a drawing flat, with its origin at a point in space. */
export function layFlat(camera: Camera, x: number, y: number, z: number): string {
  const entries = [...camera.x, ...camera.y, ...project(camera, x, y, z)];
  return `matrix(${entries.map((entry) => Number(entry.toFixed(3))).join(" ")})`;
}
