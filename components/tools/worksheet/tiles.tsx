import type { VNode } from "preact";
import { range } from "#maths/lists.ts";
import { parityOf } from "#maths/permutation/permutation.ts";
import { BLANK, cellDistance, cellOf, columnOf, rowOf } from "#maths/sliding/board.ts";
import { FIFTEEN } from "#maths/sliding/examples.ts";
import { rich } from "#ui/rich.tsx";
import { t } from "#words/message.ts";

/** In millimetres. A tile is smaller than a cell, so the cell's number and stripes show round it. */
const TILE = 19;
const CELL = 30;
const SIDE = FIFTEEN.cols;

function Square(props: { side: number; label: string; children: VNode[] }): VNode {
  const width = props.side + 2;
  return (
    <svg
      viewBox={`-1 -1 ${width} ${width}`}
      style={{ "--millimetres": width }}
      role="img"
      aria-label={props.label}
    >
      {props.children}
    </svg>
  );
}

function place(cell: number, side: number): string {
  return `translate(${columnOf(FIFTEEN, cell) * side} ${rowOf(FIFTEEN, cell) * side})`;
}

function Tiles(): VNode {
  const cuts = range(SIDE + 1).map(
    (line) => `M0 ${line * TILE}h${SIDE * TILE}M${line * TILE} 0v${SIDE * TILE}`,
  );
  return (
    <Square side={SIDE * TILE} label={t("Tiles 1 to 15 and a blank marked 0, to cut out")}>
      {[
        <path class="sheet-cut" d={cuts.join("")} />,
        ...FIFTEEN.tiles.map((tile, cell) => (
          <g transform={place(cell, TILE)}>
            <text class="sheet-face" x={TILE / 2} y={12.6} data-blank={tile === BLANK || undefined}>
              {tile}
            </text>
            {(tile === 6 || tile === 9) && <path d="M7 14.4h5" stroke-width="0.7" />}
            {tile === BLANK && (
              <text class="sheet-small" x={TILE / 2} y={16.6} text-anchor="middle">
                {t("blank")}
              </text>
            )}
          </g>
        )),
      ]}
    </Square>
  );
}

function Tray(): VNode {
  const home = cellOf(FIFTEEN, BLANK);
  const stripes = range(9, 1).map((step) => {
    const reach = (step * CELL) / 5;
    const [long, short] = [Math.min(reach, CELL), Math.max(0, reach - CELL)];
    return `M${short} ${long}L${long} ${short}`;
  });
  return (
    <Square
      side={SIDE * CELL}
      label={t("A 4 by 4 tray, with each home numbered and odd cells striped")}
    >
      {FIFTEEN.tiles.map((tile, cell) => {
        const colour = parityOf(cellDistance(FIFTEEN, cell, home));
        return (
          <g transform={place(cell, CELL)}>
            {colour === "odd" && <path d={stripes.join("")} stroke-width="0.15" />}
            <rect width={CELL} height={CELL} />
            <text class="sheet-small" x={1.4} y={4.3}>
              {t("home of {tile}", { tile })}
            </text>
            <text class="sheet-small" x={CELL - 1.4} y={CELL - 1.6} text-anchor="end">
              {t("{colour, select, even {even} other {odd}}", { colour })}
            </text>
          </g>
        );
      })}
    </Square>
  );
}

export function TileSheet(): VNode {
  return (
    <div class="sheet">
      <div class="sheet-head">
        <h2>{t("A 15 puzzle to cut out")}</h2>
        <span>Odd Swap</span>
      </div>
      <div class="sheet-cutout">
        <Tiles />
        <div>
          <h3>{t("The tiles")}</h3>
          <p>{t("Cut along the dashed lines.")}</p>
          <p>
            {rich(
              "To <b>slide</b>, leave the blank out of the tray. Push a tile into the empty cell from beside, above or below it.",
            )}
          </p>
          <p>
            {rich(
              "To <b>switch</b>, put the blank in as tile 0. Lift any two tiles and exchange them.",
            )}
          </p>
          <p>
            {t(
              "For a row to sort, use 1 to 6. For counters that all look alike, turn the tiles over.",
            )}
          </p>
        </div>
      </div>
      <div class="sheet-cutout">
        <Tray />
        <div>
          <h3>{t("The tray")}</h3>
          <p>{t("Keep this in one piece.")}</p>
          <p>{t("A striped cell is an odd number of steps from the blank’s home.")}</p>
          <p>{t("What happens to the stripes under the blank with every slide?")}</p>
        </div>
      </div>
    </div>
  );
}
