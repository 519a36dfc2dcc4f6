import type { VNode } from "preact";
import { COLOURS } from "#maths/jushbox/box.ts";
import { PIECE_HEIGHT } from "./geometry.ts";

const RADIUS = 31;
const TILT = 7;
const SIDE = `M${-RADIUS} ${-PIECE_HEIGHT}V0a${RADIUS} ${TILT} 0 0 0 ${2 * RADIUS} 0V${-PIECE_HEIGHT}z`;

interface PieceProps {
  /** `Y`, `R` or `B`. Anything else is a plain wooden piece. */
  letter: string;
  fromAbove?: boolean;
  ticked?: boolean;
}

/** A counter standing on the origin, or centred on it when seen from above. */
export function Piece({ letter, fromAbove, ticked }: PieceProps): VNode {
  const mark = COLOURS.find((colour) => colour === letter);
  return fromAbove ? (
    <g class="jb-piece" data-colour={mark}>
      <circle class="jb-side" r={33} />
      <circle class="jb-face" r={25} />
      <text y={10} font-size={30}>
        {mark}
      </text>
    </g>
  ) : (
    <g class="jb-piece" data-colour={mark}>
      <path class="jb-side" d={SIDE} />
      <ellipse class="jb-face" cy={-PIECE_HEIGHT} rx={RADIUS} ry={TILT} />
      <text y={3.2} font-size={14}>
        {mark}
      </text>
      {ticked && <path class="jb-tick" d="M13 -3l3.5 3.5l7 -9" />}
    </g>
  );
}
