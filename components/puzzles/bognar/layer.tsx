import type { ComponentChildren, VNode } from "preact";
import { PLACES, type Colour } from "#maths/bognar/position.ts";
import { layFlat, type Camera } from "./camera.ts";
import {
  centreOf,
  LAYER_THICKNESS,
  pathOf,
  roundedSquare,
  shifted,
  wallPath,
  type Outline,
} from "./shapes.ts";

const FRAME = roundedSquare(324, 34, 5);
const OPEN_HOLE = roundedSquare(82, 12, 2);
const BLOCKED_HOLE = roundedSquare(69, 34.5, 6);

interface LayerProps {
  colour: Colour;
  camera: Camera;
  /** The height of its upper side. */
  top: number;
  blocked: readonly number[];
  /** What stands on its centre. */
  children: ComponentChildren;
}

/** A frame with eight holes. Two have a round collar, which a square piece cannot pass. */
export function Layer({ colour, camera, top, blocked, children }: LayerProps): VNode {
  const heights = [top - LAYER_THICKNESS, top] as const;
  const holeAt = (place: number): Outline =>
    shifted(blocked.includes(place) ? BLOCKED_HOLE : OPEN_HOLE, centreOf(place));
  const wallsAt = (places: readonly number[]): string =>
    places.map((place) => wallPath(holeAt(place), camera, heights, "back")).join("");
  const collars = blocked.flatMap((place) => [shifted(OPEN_HOLE, centreOf(place)), holeAt(place)]);

  return (
    <g class={`bognar-layer bognar-${colour}`}>
      <path class="bognar-wall" d={wallsAt(PLACES.filter((place) => !blocked.includes(place)))} />
      <path class="bognar-collar-wall" d={wallsAt(blocked)} />
      <path class="bognar-side" d={wallPath(FRAME, camera, heights, "front")} />
      <g transform={layFlat(camera, 0, 0, top)}>
        <path class="bognar-top" d={[FRAME, ...PLACES.map(holeAt)].map(pathOf).join("")} />
        <path class="bognar-collar" d={collars.map(pathOf).join("")} />
        {children}
      </g>
    </g>
  );
}
