import type { VNode } from "preact";
import { neighboursOf, type Arrangement, type Graph } from "#maths/graph-puzzle/graph.ts";
import { range } from "#maths/lists.ts";
import { BLANK } from "#maths/sliding/board.ts";
import { t } from "#words/message.ts";
import type { Place } from "./trays.ts";

interface PictureProps {
  graph: Graph;
  places: readonly Place[];
  tiles: Arrangement;
  /** Makes the tiles buttons. Without it the picture is a thumbnail, with stray tiles marked. */
  onSlide?(spot: number): void;
}

/** In widths of a tile: from a spot's centre to the edge of the picture. */
const MARGIN = 0.65;

export function speakArrangement(places: readonly Place[], tiles: Arrangement): string {
  return tiles
    .map((tile, spot) =>
      t("{place}: {blank, select, true {blank} other {{tile}}}", {
        place: places[spot]!.name,
        tile,
        blank: tile === BLANK,
      }),
    )
    .join(", ");
}

/** Round tiles in grooves. They slide whenever `tiles` changes. */
export function GraphPicture({ graph, places, tiles, onSlide }: PictureProps): VNode {
  const [xs, ys] = [places.map(({ x }) => x), places.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  const [width, height] = [Math.max(...xs) + MARGIN - left, Math.max(...ys) + MARGIN - top];
  const at = (spot: number): string[] =>
    [xs[spot]! - left, ys[spot]! - top].map((length) => length.toFixed(2));
  const tracks = graph.tracks.map(([a, b]) => `M${at(a)}L${at(b)}`).join("");
  const spots = range(graph.spots)
    .map((spot) => `M${at(spot)}h0`)
    .join("");
  const movable = neighboursOf(graph, tiles.indexOf(BLANK));

  function drawTile(tile: number): VNode {
    const spot = tiles.indexOf(tile);
    const [x, y] = at(spot);
    const look = { class: "graph-tile", style: { "--x": x, "--y": y } };
    if (!onSlide)
      return (
        <span {...look} data-stray={tile !== spot + 1 || undefined}>
          {tile}
        </span>
      );
    return (
      <button
        type="button"
        {...look}
        aria-label={t("Slide {tile} ({place})", { tile, place: places[spot]!.name })}
        aria-disabled={!movable.includes(spot)}
        onClick={() => onSlide(spot)}
      >
        {tile}
      </button>
    );
  }

  return (
    <span class="graph" style={{ "--width": width.toFixed(2), "--height": height.toFixed(2) }}>
      <svg viewBox={`0 0 ${width.toFixed(2)} ${height.toFixed(2)}`} aria-hidden="true">
        <path class="graph-rim" d={tracks} stroke-width={0.5} />
        <path class="graph-rim" d={spots} stroke-width={1.24} />
        <path class="graph-groove" d={tracks} stroke-width={0.24} />
        <path class="graph-groove" d={spots} stroke-width={1.02} />
      </svg>
      {range(graph.spots - 1, 1).map(drawTile)}
    </span>
  );
}
