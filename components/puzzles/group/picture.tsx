import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { writeImages, type Puzzle } from "#maths/group/families.ts";
import { isIdentity, type Images } from "#maths/group/images.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { cycleStyle } from "../cycles/colours.ts";
import { layoutOf } from "./layouts.tsx";
import css from "./picture.css?inline";

interface PictureProps {
  readonly puzzle: Puzzle;
  readonly position: Images;
  /** The most that it may take up, in em. */
  readonly height?: number;
  /** Colours for the counters, as cycles' indices, in place of the puzzle's own. */
  readonly colours?: ReadonlyMap<number, number>;
  /** Counters to pick out, while the rest fade. */
  readonly lit?: readonly number[];
}

/** A counter is never drawn larger than this, in em. */
const LARGEST = 3.2;

/** A puzzle in a position. Counters glide when it changes, and those away from home are ringed. */
export function PuzzlePicture(props: PictureProps): VNode {
  const { puzzle, position, height = 14, colours, lit } = props;
  useStyles(css);
  const key = JSON.stringify([puzzle.known, position.length, puzzle.first]);
  const { places, bounds, backdrop, shape, tint } = useMemo(() => layoutOf(puzzle), [key]);
  const [left, top, right, bottom] = bounds;
  const scale = Math.min(LARGEST, height / (bottom - top));
  const label = isIdentity(position)
    ? t("The puzzle, with every counter at home.")
    : t("The puzzle, in the position {cycles}.", { cycles: writeImages(puzzle, position) });
  return (
    <svg
      key={key}
      class="group-picture picture"
      viewBox={`${left} ${top} ${right - left} ${bottom - top}`}
      style={{ width: `${scale * (right - left)}em` }}
      role="img"
      aria-label={label}
    >
      {backdrop}
      {Array.from(position, (place, counter) => {
        const [x, y] = places[place]!;
        const [wide, high, corner] = shape?.(counter) ?? [0.92, 0.92, 0.46];
        const colour = colours ? colours.get(counter) : tint?.(counter);
        const isFace = typeof colour === "string";
        return (
          <g
            key={counter}
            class="group-counter"
            data-face={isFace ? colour : undefined}
            data-marked={place !== counter || lit?.includes(counter) || undefined}
            opacity={lit && !lit.includes(counter) ? 0.35 : undefined}
            style={{ transform: `translate(${x}px, ${y}px)`, ...(!isFace && cycleStyle(colour)) }}
          >
            <rect x={-wide / 2} y={-high / 2} width={wide} height={high} rx={corner} />
            <text transform={`scale(${counter > 97 ? 0.023 : 0.028})`}>
              {counter + puzzle.first}
            </text>
          </g>
        );
      })}
    </svg>
  );
}
