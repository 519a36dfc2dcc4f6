import type { VNode } from "preact";
import { writePoint } from "#maths/permutation/letters.ts";
import type { Cycle } from "#maths/permutation/permutation.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { cycleStyle } from "../cycles/colours.ts";
import css from "./diagrams.css?inline";

export interface ArrowDiagramProps {
  /** Coloured in this order, as the brackets are. */
  readonly cycles: readonly Cycle[];
  /** Points that stay put, each drawn with a loop. */
  readonly fixed?: readonly number[];
  /** The points whose arrows stand out. */
  readonly lit?: readonly number[];
  /** A shortcut for pointers. The keyboard needs another way to do the same. */
  onPoint?(point: number): void;
}

const DISC = 15;
/** From the middle of a disc to where an arrow starts or ends. */
const CLEAR = DISC + 3;

type RingProps = Omit<ArrowDiagramProps, "cycles" | "fixed"> & { cycle: Cycle; colour?: number };

/** A cycle, clockwise from the top. A point that stays put is a very small ring. */
function Ring({ cycle, colour, lit, onPoint }: RingProps): VNode {
  const { length } = cycle;
  const radius =
    length === 1 ? 14 : Math.max(30, (length * (length > 10 ? 52 : 64)) / (2 * Math.PI));
  const clearance = 2 * Math.asin(CLEAR / (2 * radius));
  const start = length === 1 ? Math.PI : 0;
  const at = (angle: number, out: number = 0): [number, number] => [
    Math.round((radius + out) * Math.sin(start + angle) * 10) / 10,
    Math.round((radius + out) * -Math.cos(start + angle) * 10) / 10,
  ];
  const turn = (2 * Math.PI) / length;
  const half = { x: length < 3 ? radius + 7 : radius + CLEAR, y: radius + CLEAR };
  return (
    <svg
      viewBox={[-half.x, -half.y, 2 * half.x, 2 * half.y].map(Math.round).join(" ")}
      style={{
        ...cycleStyle(colour),
        width: `${(half.x / Math.min(6 + length / 5, 11)).toFixed(1)}em`,
      }}
    >
      {cycle.map((point, index) => {
        const [cx, cy] = at(index * turn);
        const tip = (index + 1) * turn - clearance;
        const neck = tip - 8 / radius;
        const from = at(index * turn + clearance);
        return (
          <g
            key={point}
            class="arrow"
            data-lit={lit?.includes(point) || undefined}
            onClick={onPoint && (() => onPoint(point))}
          >
            <path
              class="arrow-line"
              d={`M${from}A${radius} ${radius} 0 ${Number(length === 1)} 1 ${at(neck)}`}
            />
            <path class="arrow-head" d={`M${at(tip)}L${at(neck, 4.5)} ${at(neck, -4.5)}z`} />
            <circle cx={cx} cy={cy} r={DISC} />
            <text x={cx} y={cy} data-long={writePoint(point).length > 2 || undefined}>
              {writePoint(point)}
            </text>
          </g>
        );
      })}
    </svg>
  );
}

/** An arrow from each point to its image, so that each cycle is a ring. */
export function ArrowDiagram({ cycles, fixed = [], lit, onPoint }: ArrowDiagramProps): VNode {
  useStyles(css);
  const spoken = [
    ...cycles.map((cycle) =>
      t("{points} make a ring, in that order.", { points: cycle.map(writePoint) }),
    ),
    ...fixed.map((point) => t("{point} stays put.", { point: writePoint(point) })),
  ];
  return (
    <div
      class="diagram rings"
      role="img"
      aria-label={[t("Arrow diagram."), ...spoken].join(" ")}
      data-focused={lit?.length ? "" : undefined}
      data-pickable={onPoint ? "" : undefined}
    >
      {cycles.map((cycle, index) => (
        <Ring key={cycle[0]} cycle={cycle} colour={index} lit={lit} onPoint={onPoint} />
      ))}
      {fixed.map((point) => (
        <Ring key={point} cycle={[point]} lit={lit} onPoint={onPoint} />
      ))}
    </div>
  );
}
