import type { ComponentChildren, VNode } from "preact";
import { CAPACITY, COLUMNS, type Stack } from "#maths/jushbox/box.ts";
import { range } from "#maths/lists.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./box.css?inline";
import { CELL, geometry, PIECE_HEIGHT, type Point, RIM } from "./geometry.ts";
import { Piece } from "./piece.tsx";
import { speakStacks } from "./spoken.ts";
import { useSlide } from "./use-slide.ts";

export interface BoxPictureProps {
  /** One letter a piece, bottom first: `Y`, `R`, `B`, or any other for a plain piece. */
  stacks: readonly Stack[];
  /** One for all the stacks, or one each. */
  capacity?: number | readonly number[];
  /** Stacks in a row. */
  columns?: number;
  numbered?: boolean;
  /** Seen from above with the box shut, as the real toy is. */
  topsOnly?: boolean;
  /** How many pieces of each stack, from the bottom, carry a tick. */
  ticked?: readonly number[];
  /** A top piece that has been picked up, and how far it has been dragged. */
  held?: { stack: number; by?: Point };
  /** Stacks to draw attention to. */
  lit?: readonly number[];
  /** Spoken before the contents: "Goal". */
  label?: string;
  /** More SVG, drawn on top. */
  children?: ComponentChildren;
}

const LIFT: Point = { x: 0, y: -11 };

/** Stacks of counters in a wooden box. It fills the width that it is given. */
export function BoxPicture(props: BoxPictureProps): VNode {
  useStyles(css);
  const { stacks, capacity = CAPACITY, columns = COLUMNS, topsOnly, held } = props;
  const capacities = stacks.map((_, at) =>
    typeof capacity === "number" ? capacity : capacity[at]!,
  );
  const shape = geometry(stacks.length, columns, Math.max(0, ...capacities));

  function place(stack: number, level: number): Point {
    const { x, y } = topsOnly ? shape.centre(stack) : shape.floor(stack);
    const isHeld = held?.stack === stack && level === stacks[stack]!.length - 1;
    const by = isHeld ? (held.by ?? LIFT) : { x: 0, y: 0 };
    return { x: x + by.x, y: y + by.y - (topsOnly ? 0 : level * PIECE_HEIGHT) };
  }

  const tops = stacks.map((stack, at) => place(at, stack.length - 1));
  const [arrived, flying] = useSlide(stacks, tops, topsOnly ? 0 : 16);
  // The moving piece is drawn last, so that it passes in front of the others.
  const front = (stack: number): number => (stack === held?.stack ? 2 : Number(stack === arrived));
  const order = range(stacks.length).sort((a, b) => front(a) - front(b));

  return (
    <svg
      class="jb-box"
      viewBox={`0 0 ${shape.width} ${shape.height}`}
      role="img"
      aria-label={`${props.label ? `${props.label}. ` : ""}${speakStacks(stacks, topsOnly)}`}
    >
      <rect class="jb-tray" width={shape.width} height={shape.height} rx={2 * RIM} />
      {stacks.map((_, at) => {
        const { x, y } = topsOnly ? shape.centre(at) : shape.floor(at);
        const depth = capacities[at]! * PIECE_HEIGHT;
        return (
          <g
            key={at}
            transform={`translate(${x} ${y})`}
            data-lit={props.lit?.includes(at) || undefined}
          >
            {topsOnly ? <Mouth /> : <Well capacity={capacities[at]!} />}
            {props.numbered && (
              <text class="jb-number" x={topsOnly ? 0 : 9 - CELL / 2} y={topsOnly ? -47 : -depth}>
                {at + 1}
              </text>
            )}
          </g>
        );
      })}
      {order.flatMap((at) =>
        [...stacks[at]!].map((letter, level) => {
          const fromTop = stacks[at]!.length - 1 - level;
          if (topsOnly && fromTop > 1) return null;
          const { x, y } = place(at, level);
          return (
            <g key={`${at} ${level}`} transform={`translate(${x} ${y})`}>
              <g ref={at === arrived && fromTop === 0 ? flying : undefined}>
                <Piece
                  letter={letter}
                  fromAbove={topsOnly}
                  ticked={level < (props.ticked?.[at] ?? 0)}
                />
              </g>
            </g>
          );
        }),
      )}
      {props.children}
    </svg>
  );
}

/** A well cut open, with a notch for each piece that it can hold. */
function Well({ capacity }: { capacity: number }): VNode {
  const depth = capacity * PIECE_HEIGHT;
  const notches = range(capacity, 1).map(
    (level) => `M-31 ${-level * PIECE_HEIGHT}a31 7 0 0 0 62 0`,
  );
  return (
    <>
      <rect class="jb-well" x={-35} y={-depth - 11} width={70} height={depth + 22} rx={12} />
      <path class="jb-notches" d={notches.join("")} />
      <ellipse class="jb-floor" rx={31} ry={7} />
    </>
  );
}

/** A well from above. When it is empty, its spring shows. */
function Mouth(): VNode {
  return (
    <>
      <circle class="jb-well" r={39} />
      <path
        class="jb-notches"
        d="M0 0a4 4 0 018 0a8 8 0 01-16 0a12 12 0 0124 0a16 16 0 01-32 0a20 20 0 0140 0a24 24 0 01-48 0"
      />
    </>
  );
}
