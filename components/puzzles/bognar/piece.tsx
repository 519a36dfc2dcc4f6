import type { ComponentChildren, VNode } from "preact";
import { layFlat, type Camera } from "./camera.ts";
import { centreOf, roundedSquare, shifted, wallPath } from "./shapes.ts";

const OUTLINE = roundedSquare(82, 12, 2);

/** Something in a hole, or on its way between two. */
export interface Body {
  number: number;
  place: number;
  camera: Camera;
  bottom: number;
  top: number;
}

interface PieceProps extends Body {
  /** Seen through the upper layer, and so in shadow. */
  sunken: boolean;
  onTap?(place: number): void;
  children: ComponentChildren;
}

export function Piece(props: PieceProps): VNode {
  const { place, camera, bottom, top, sunken, onTap, children } = props;
  const centre = centreOf(place);
  return (
    <g
      class={sunken ? "bognar-piece bognar-sunken" : "bognar-piece"}
      data-place={place}
      onClick={onTap && (() => onTap(place))}
    >
      <path d={wallPath(shifted(OUTLINE, centre), camera, [bottom, top], "front")} />
      <g transform={layFlat(camera, ...centre, top)}>
        <rect x="-41" y="-41" width="82" height="82" rx="12" />
        {children}
      </g>
    </g>
  );
}

/** A lettered token in an empty hole, to follow where the emptiness goes. */
export function Space({ number, place, camera, top }: Body): VNode {
  return (
    <g class="bognar-space" transform={layFlat(camera, ...centreOf(place), top)}>
      <circle r="33" />
      <text y="17">{" AB"[number]}</text>
    </g>
  );
}
