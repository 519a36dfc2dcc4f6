import type { VNode } from "preact";
import type { Colour } from "#maths/jushbox/box.ts";
import boxCss from "#puzzles/jushbox/box.css?inline";
import { Piece } from "#puzzles/jushbox/piece.tsx";
import { colourName } from "#readers/jushbox/rules.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, say } from "#words/message.ts";

export interface NumberedPiece {
  readonly colour: Colour;
  /** Absent once it has been rubbed out. */
  readonly number?: number;
}

const PITCH = 70;

/** Pieces side by side, seen from above. */
export function Line({ pieces }: { pieces: readonly NumberedPiece[] }): VNode {
  useStyles(boxCss);
  const spoken = pieces.map(({ colour, number }) =>
    number
      ? t("{colour} {number}", { colour: colourName(colour), number })
      : say(colourName(colour)),
  );
  return (
    <svg
      class="jb-box"
      viewBox={`0 0 ${pieces.length * PITCH} ${PITCH}`}
      role="img"
      aria-label={spoken.join(", ")}
    >
      {pieces.map(({ colour, number }, place) => (
        <g key={place} transform={`translate(${(place + 0.5) * PITCH} ${PITCH / 2})`}>
          <Piece letter={colour} fromAbove />
          {number && (
            <g class="rubbing-number">
              <circle r={20} />
              <text y={11}>{number}</text>
            </g>
          )}
        </g>
      ))}
    </svg>
  );
}
