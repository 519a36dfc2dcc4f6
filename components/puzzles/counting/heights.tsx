import type { VNode } from "preact";
import { useStyles } from "#runtime/styles.ts";
import { geometry, PIECE_HEIGHT } from "../jushbox/geometry.ts";
import { BoxPicture } from "../jushbox/picture.tsx";
import css from "./heights.css?inline";

interface HeightsProps {
  heights: readonly number[];
  capacities: readonly number[];
  /** Draws every well this deep, with a line at its capacity, so that stacks can overflow. */
  room?: number;
  /** Stacks to draw attention to. */
  lit?: readonly number[];
}

/** An arrangement: one row of stacks of plain pieces. `--heights-width` sizes it. */
export function Heights({ heights, capacities, room, lit }: HeightsProps): VNode {
  useStyles(css);
  const columns = heights.length;

  function limit(capacity: number, stack: number): VNode {
    const { x, y } = geometry(columns, columns, room!).floor(stack);
    const rim = y - capacity * PIECE_HEIGHT;
    const excess = (heights[stack]! - capacity) * PIECE_HEIGHT;
    return (
      <g key={stack} transform={`translate(${x} ${rim})`}>
        {excess > 0 && (
          <path class="heights-excess" d={`M-31 0a31 7 0 0 0 62 0v${-excess}a31 7 0 0 0 -62 0z`} />
        )}
        <path class="heights-limit" d="M-35 0a35 8 0 0 0 70 0" />
      </g>
    );
  }

  return (
    <div class="heights">
      <BoxPicture
        stacks={heights.map((height) => "o".repeat(height))}
        capacity={room ?? capacities}
        columns={columns}
        lit={lit}
      >
        {room !== undefined && capacities.map(limit)}
      </BoxPicture>
      {room === undefined && (
        <p class="heights-numbers" aria-hidden="true">
          {heights.map((height, stack) => (
            <span key={stack}>{height}</span>
          ))}
        </p>
      )}
    </div>
  );
}
