import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { writePoint } from "#maths/permutation/letters.ts";
import { imageOf, type Permutation } from "#maths/permutation/permutation.ts";
import { trace } from "#maths/permutation/product.ts";
import { useStyles } from "#runtime/styles.ts";
import { cycleStyle } from "../cycles/colours.ts";
import css from "./diagrams.css?inline";
import { layStrings } from "./strings.ts";

export interface StringDiagramProps {
  /** The points, from left to right. */
  readonly points: readonly number[];
  /** One permutation, or the factors of a product in the order they act. */
  readonly layers: readonly Permutation[];
  /** What the picture shows, in words. */
  readonly label: string;
  /** Short names to set beside the layers. */
  readonly names?: readonly string[];
  /** Other numbers for the upper row, such as a shuffled row whose strings lead to their homes. */
  readonly top?: readonly number[];
  /** Marks each crossing. */
  readonly crossings?: boolean;
  /** The points whose strings stand out, with the crossings that they make. */
  readonly lit?: readonly number[];
  /** The colour of each point's string, as from `cycleColours`. */
  readonly colours?: ReadonlyMap<number, number>;
  /** A shortcut for pointers. The keyboard needs another way to do the same. */
  onPoint?(point: number): void;
}

/** The drawing's units: the space between two points, and the room for a row of numbers. */
const PLACE = 40;
const MARGIN = 32;
const MOST_WITHOUT_SCROLLING = 13;

const round = (length: number): number => Math.round(length * 10) / 10;

/** A string from each point above to its image below. */
export function StringDiagram(props: StringDiagramProps): VNode {
  useStyles(css);
  const {
    points,
    layers,
    label,
    names,
    top = points,
    crossings,
    lit = [],
    colours,
    onPoint,
  } = props;
  const height = Math.max(1.2, Math.min(2 + points.length / 6, 7) / layers.length ** 0.7);
  const placeOf = new Map(points.map((point, place) => [point, place]));
  const ends = layers.map((layer) => points.map((point) => placeOf.get(imageOf(layer, point))!));
  const laid = useMemo(() => ends.map((row) => layStrings(row, height)), [ends.join("/")]);

  const gutter = names ? 8 + 8 * Math.max(...names.map((name) => name.length)) : 0;
  const x = (place: number): number => round(gutter + (place + 0.5) * PLACE);
  const y = (depth: number): number => round(MARGIN + depth * height * PLACE);
  const width = gutter + points.length * PLACE;
  const bottom = y(layers.length);
  const routes = points.map((point) => trace(point, layers).map((stop) => placeOf.get(stop)!));
  const litRoutes = routes.filter((_, place) => lit.includes(points[place]!));

  function drawString(route: readonly number[], start: number): VNode {
    const point = points[start]!;
    const curves = laid.map(({ bows }, depth) => {
      const [from, to] = [route[depth]!, route[depth + 1]!];
      return `Q${x((from + to + bows[from]!) / 2)} ${y(depth + 0.5)} ${x(to)} ${y(depth + 1)}`;
    });
    const end = route.at(-1)!;
    return (
      <g
        key={point}
        class="string"
        style={cycleStyle(colours?.get(point))}
        data-lit={lit.includes(point) || undefined}
        onClick={onPoint && (() => onPoint(point))}
      >
        <path class="string-target" d={`M${x(start)} 0V${MARGIN}${curves.join("")}v${MARGIN}`} />
        <path class="string-line" d={`M${x(start)} ${MARGIN}${curves.join("")}`} pathLength={1} />
        {route.map((place, depth) => (
          <circle cx={x(place)} cy={y(depth)} r={3.5} />
        ))}
        <text x={x(start)} y={MARGIN - 17}>
          {writePoint(top[start]!)}
        </text>
        <text x={x(end)} y={bottom + 18}>
          {writePoint(points[end]!)}
        </text>
      </g>
    );
  }

  return (
    <div
      class="diagram scrolls"
      role="img"
      aria-label={label}
      tabIndex={width > MOST_WITHOUT_SCROLLING * PLACE ? 0 : undefined}
      data-focused={lit.length > 0 || undefined}
      data-pickable={onPoint ? "" : undefined}
    >
      <svg
        viewBox={`0 0 ${width} ${bottom + MARGIN}`}
        style={{ maxWidth: `${width / 14}em`, minWidth: `${width / 36}em` }}
      >
        {names?.map((name, depth) => (
          <g class="string-layer">
            <rect y={y(depth) + 1.5} width={width} height={round(height * PLACE - 3)} rx={6} />
            <text x={8} y={y(depth + 0.5)}>
              {name}
            </text>
          </g>
        ))}
        {routes.map(drawString)}
        {crossings &&
          laid.flatMap((strings, depth) =>
            strings.crossings.map((crossing) => (
              <circle
                class="string-crossing"
                cx={x(crossing.x)}
                cy={y(depth + crossing.y)}
                r={strings.crossings.length > 50 ? 2.5 : 4.5}
                data-lit={
                  litRoutes.some((route) => crossing.pair.includes(route[depth]!)) || undefined
                }
              />
            )),
          )}
      </svg>
    </div>
  );
}
