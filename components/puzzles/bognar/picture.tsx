import type { VNode } from "preact";
import { isSolved, PLACES } from "#maths/bognar/position.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { FLAT, TILTED } from "./camera.ts";
import { Key } from "./key.tsx";
import type { Shown } from "./motion.ts";
import css from "./picture.css?inline";
import { Scene, type SceneOptions } from "./scene.tsx";
import { centreOf } from "./shapes.ts";
import { describePosition } from "./spoken.ts";
import { usePose } from "./use-pose.ts";

export interface PictureProps extends Shown, SceneOptions {
  /** Places whose numbers stand out. */
  marked?: readonly number[];
  /** Adds a key to the drawing. */
  keyed?: boolean;
}

const GAP = 236;

function PlaceNumber({ place, marked }: { place: number; marked?: boolean }): VNode {
  const [x, y] = centreOf(place);
  const reach = place % 2 ? 1.76 : 1.94;
  return (
    <g
      class={marked ? "bognar-place bognar-marked" : "bognar-place"}
      transform={`translate(${x * reach} ${y * reach - 2})`}
    >
      {marked && <circle r="20" />}
      <text y="10">{place}</text>
    </g>
  );
}

/** The puzzle from above and pulled apart. It animates whenever `position` changes by one move. */
export function BognarPicture(props: PictureProps): VNode {
  const { position, spaces, marked, keyed, ...options } = props;
  useStyles(css);
  const moving = usePose({ position, spaces });
  const beaming = !moving?.spin && isSolved(position) && isSolved(moving?.position ?? position);
  const scene = { ...options, pose: moving ?? { position, spaces }, beaming };
  return (
    <div
      class={`bognar-picture picture${options.onTap ? " bognar-tappable" : ""}`}
      role="img"
      aria-label={describePosition(position, options.faceless)}
      data-moving={moving && ""}
    >
      <div>
        <svg viewBox="-210 -240 420 480">
          {PLACES.map((place) => (
            <PlaceNumber place={place} marked={marked?.includes(place)} />
          ))}
          <Scene {...scene} camera={FLAT} gap={0} />
        </svg>
        <span class="label">{t("From above")}</span>
      </div>
      <div>
        <svg viewBox="-210 -240 420 480">
          <Scene {...scene} camera={TILTED} gap={GAP} />
        </svg>
        <span class="label">{t("Pulled apart")}</span>
      </div>
      {keyed && <Key />}
    </div>
  );
}
