import type { VNode } from "preact";
import { blockedPlaces, EMPTY, piecesAt, PLACES, RINGS } from "#maths/bognar/position.ts";
import type { Level, Position, Ring } from "#maths/bognar/position.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import css from "./layout-glyph.css?inline";
import { centreOf } from "./shapes.ts";

interface GlyphProps {
  layout: Position;
  /** Shows only the corners, or only the edges. */
  ring?: Ring;
}

/** A layout is known by its empty places and its doubled ones. */
export function describeLayout({ layout, ring }: GlyphProps): string {
  const holding = (count: number): number[] =>
    (ring ? RINGS[ring] : PLACES).filter((place) => piecesAt(layout, place).length === count);
  if (holding(0).length === 0) return t("One piece in each place");
  return t("Nothing in {empty}, two pieces in {doubled}", {
    empty: holding(0),
    doubled: holding(2),
  });
}

export type Bunk = "full" | "empty" | "blocked";

/** A box or a cross, centred on `x`. */
export function bunkPath(
  bunk: Bunk,
  x: number,
  top: number,
  width: number,
  height: number,
): string {
  if (bunk !== "blocked") return `M${x - width / 2} ${top}h${width}v${height}h-${width}z`;
  const side = height - 3;
  return `M${x - side / 2} ${top + 1.5}l${side} ${side}m0-${side}l-${side} ${side}`;
}

/** A layout in miniature: each place is a pair of bunks, full, empty or crossed out. */
export function LayoutGlyph(props: GlyphProps): VNode {
  useStyles(css);
  const { layout, ring } = props;
  const paths = { full: "", empty: "", blocked: "" };
  // A ring alone has room to spread out.
  const [reach, width, height] = ring === "corners" ? [14, 20, 9] : [18, 14, 7];
  for (const place of ring ? RINGS[ring] : PLACES) {
    for (const level of ["upper", "lower"] satisfies Level[]) {
      const [x, y] = centreOf(place).map((along) => (along * reach) / 100) as [number, number];
      const top = level === "upper" ? y - height : y;
      const open = layout[level][place - 1] === EMPTY ? "empty" : "full";
      const bunk = blockedPlaces(layout)[level].includes(place) ? "blocked" : open;
      paths[bunk] += bunkPath(bunk, x, top, width, height);
    }
  }
  return (
    <svg class="bognar-glyph" viewBox="-27 -27 54 54" role="img" aria-label={describeLayout(props)}>
      {(["empty", "blocked", "full"] as const).map((kind) => (
        <path class={`bognar-${kind}`} d={paths[kind]} />
      ))}
    </svg>
  );
}
