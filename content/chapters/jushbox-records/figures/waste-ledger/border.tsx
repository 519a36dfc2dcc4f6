import type { VNode } from "preact";
import { CAPACITY, COLUMNS } from "#maths/jushbox/box.ts";
import { range } from "#maths/lists.ts";
import { CELL, geometry, RIM } from "#puzzles/jushbox/geometry.ts";

const SHAPE = geometry(COLUMNS * COLUMNS, COLUMNS, CAPACITY);

/** The line between the left two columns, with the way that each colour must cross it. */
export function Border(): VNode {
  return (
    <g class="jb-border" transform={`translate(${RIM + CELL - 4})`}>
      <path d={`M0 4V${SHAPE.height - 4}`} stroke-dasharray="3 7" />
      {range(COLUMNS).map((row) => (
        <g key={row} transform={`translate(4 ${SHAPE.centre(row * COLUMNS).y})`}>
          <path data-colour="Y" d="M-13 -16h13v-7l13 11l-13 11v-7h-13z" />
          <path data-colour="R" d="M13 18h-13v-7l-13 11l13 11v-7h13z" />
        </g>
      ))}
    </g>
  );
}
