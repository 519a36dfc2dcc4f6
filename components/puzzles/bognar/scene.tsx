import { Fragment, type VNode } from "preact";
import {
  blockedPlaces,
  EMPTY,
  homeOf,
  otherColour,
  PLACES,
  type Level,
  type Position,
} from "#maths/bognar/position.ts";
import { layFlat, project, rolled, seesTop, spun, type Camera } from "./camera.ts";
import { Face } from "./face.tsx";
import { Layer } from "./layer.tsx";
import { carried, type Pose } from "./motion.ts";
import { Piece, Space, type Body } from "./piece.tsx";
import { centreOf, LAYER_THICKNESS, RELIEF, roundedSquare, wallPath } from "./shapes.ts";

const LEVELS = ["lower", "upper"] as const;
const AXLE = roundedSquare(12, 6, 3);
const CLOSED = LAYER_THICKNESS + RELIEF;

export interface SceneOptions {
  /** Leaves the pieces without faces, so that only the layout shows. */
  faceless?: boolean;
  /** Makes the pieces respond to a tap, with their place. */
  onTap?(place: number): void;
}

interface SceneProps extends SceneOptions {
  pose: Pose;
  camera: Camera;
  /** How far the layers are pulled apart. */
  gap: number;
  beaming: boolean;
}

/** Half way through a flip the underside comes into view: from there the flipped position is drawn. */
function facingCamera(pose: Pose, camera: Camera): [Pose, Camera] {
  if (!pose.roll) return [pose, camera];
  // About this axis, half a roll brings the new lower layer out upright.
  const heading = (pose.position.turn * Math.PI) / 4;
  const rolling = rolled(camera, heading, pose.roll * Math.PI);
  if (seesTop(rolling)) return [pose, rolling];
  return [carried(pose, "/"), rolled(camera, heading, (pose.roll - 1) * Math.PI)];
}

/** The puzzle in three dimensions, painted from the bottom up. */
export function Scene(props: SceneProps): VNode {
  const { gap, beaming, faceless, onTap } = props;
  const [{ position, spaces, spin = 0, sliding, slid = 0 }, view] = facingCamera(
    props.pose,
    props.camera,
  );
  const cameras = { lower: view, upper: spun(view, (spin * Math.PI) / 2) };
  // The layers close up to be turned over.
  const rise = CLOSED + gap * (1 - Math.sin((props.pose.roll ?? 0) * Math.PI)) ** 2;
  const tops = { lower: (LAYER_THICKNESS - rise) / 2, upper: (LAYER_THICKNESS + rise) / 2 };

  /** What stands in or over a layer, furthest first, and only the part above that layer. */
  function bodiesOver(floor: Level, { upper, lower }: Position): Body[] {
    const bodies = LEVELS.flatMap((level) =>
      PLACES.flatMap((place) => {
        const number = { upper, lower }[level][place - 1]!;
        const travelled = sliding?.includes(place) ? slid : 0;
        const height = level === "upper" ? 1 - travelled : travelled;
        const top = tops.lower + height * rise + RELIEF;
        if (number === EMPTY || top > tops.upper !== (floor === "upper")) return [];
        const bottom = Math.max(tops[floor], top - LAYER_THICKNESS - 2 * RELIEF);
        return { number, place, camera: cameras[level], bottom, top };
      }),
    );
    const distance = ({ place, camera }: Body): number => {
      const [x, y] = project(camera, ...centreOf(place), 0);
      return x * camera.z[0] + y * camera.z[1];
    };
    return bodies.sort((a, b) => distance(b) - distance(a));
  }

  return (
    <>
      {LEVELS.map((level) => (
        <Fragment key={level}>
          <Layer
            colour={level === "upper" ? position.top : otherColour(position.top)}
            camera={cameras[level]}
            top={tops[level]}
            blocked={blockedPlaces(position)[level]}
          >
            <circle class={`bognar-centre-${level}`} r={level === "upper" ? 39 : 20} />
            {level === "upper" && <Face angle={90 * position.turn} beaming={beaming} />}
          </Layer>
          {spaces && bodiesOver(level, spaces).map((body) => <Space {...body} />)}
          {bodiesOver(level, position).map((body) => (
            <Piece
              key={body.number}
              {...body}
              sunken={gap === 0 && level === "lower"}
              onTap={onTap}
            >
              {!faceless && (
                <Face
                  angle={45 * (body.place - homeOf(body.number, position.top))}
                  beaming={beaming}
                  number={body.number}
                />
              )}
            </Piece>
          ))}
          {level === "lower" && gap > 0 && (
            <g class="bognar-axle">
              <circle r="6" transform={layFlat(view, 0, 0, tops.lower)} />
              <path d={wallPath(AXLE, view, [tops.lower, tops.upper - LAYER_THICKNESS], "front")} />
            </g>
          )}
        </Fragment>
      ))}
    </>
  );
}
