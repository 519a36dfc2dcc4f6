import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { range } from "#maths/lists.ts";
import { parityOf, type Parity } from "#maths/permutation/permutation.ts";
import {
  BLANK,
  cellDistance,
  cellOf,
  columnOf,
  orderedBoard,
  rowOf,
  writeSize,
  type Board,
} from "#maths/sliding/board.ts";
import { useStyles } from "#runtime/styles.ts";
import { cycleStyle } from "../cycles/colours.ts";
import { Arrows, type Arrow } from "./arrows.tsx";
import css from "./board.css?inline";
import { speakBoard } from "./spoken.ts";

/** How a board looks, whether it is still or can be played. */
export interface BoardLook {
  readonly board: Board;
  /** What `chequer` and `homes` refer to. In order with the blank last, unless given. */
  readonly goal?: Board;
  /** Starts the spoken form. */
  readonly label?: string;
  /** A smaller cell for galleries. The CSS variable `--board-cell` gives any other size. */
  readonly small?: boolean;
  /** Colours each cell by whether it is an even or odd distance from the blank's home. */
  readonly chequer?: boolean;
  /** Writes whose home it is in the corner of each cell that has a stranger in it. */
  readonly homes?: boolean;
  /** Writes 0 on the blank. */
  readonly zero?: boolean;
  /** Tile to cycle index, as `cycleColours` gives. */
  readonly colours?: ReadonlyMap<number, number>;
  /** Tiles with a ring round them. */
  readonly lit?: readonly number[];
  /** Tiles lifted out of the tray. */
  readonly selected?: readonly number[];
  readonly arrows?: readonly Arrow[];
  /** Tiles that are not in the tray. */
  readonly absent?: readonly number[];
}

/** Tiles under a finger, and how many cells across and down it has taken them. */
export interface Held {
  readonly cells: readonly number[];
  readonly x: number;
  readonly y: number;
}

interface PictureProps extends BoardLook {
  readonly held?: Held;
  /** The cell that the keyboard is on. */
  readonly cursor?: number;
  /** Cells whose tiles invite a touch. */
  readonly movable?: (cell: number) => boolean;
  /** The role and handlers that make the picture a control. */
  readonly control?: JSX.HTMLAttributes<HTMLDivElement>;
  readonly children?: ComponentChildren;
}

/** Animating more tiles than this at once stalls a slow device, and shows nothing. */
const MOST_SLIDING = 40;

/** Tiles in a tray. They slide whenever `board` changes. */
export function BoardPicture(props: PictureProps): JSX.Element {
  const { board, goal = orderedBoard(board), label = "Board", chequer, held } = props;
  useStyles(css);
  const floor = useRef<HTMLDivElement>(null);
  const before = useRef(board.tiles);
  useLayoutEffect(() => {
    const moved = board.tiles.filter((tile, cell) => tile !== before.current[cell]).length;
    if (moved > 0) floor.current!.toggleAttribute("data-jump", moved > MOST_SLIDING);
    before.current = board.tiles;
  });
  const cells = range(board.tiles.length);
  const home = cellOf(goal, BLANK);
  const colourOf = (cell: number): Parity => parityOf(cellDistance(board, cell, home));
  const placeOf = (cell: number, shift?: Held): Record<string, number> => ({
    "--x": columnOf(board, cell) + (shift?.x ?? 0),
    "--y": rowOf(board, cell) + (shift?.y ?? 0),
  });

  const drawTile = (tile: number): JSX.Element => {
    const cell = cellOf(board, tile);
    const shift = held?.cells.includes(cell) ? held : undefined;
    const colour = props.colours?.get(tile);
    return (
      <div
        class={tile === BLANK ? "board-blank" : "board-tile"}
        style={{ ...placeOf(cell, shift), ...cycleStyle(colour) }}
        hidden={props.absent?.includes(tile)}
        data-tile={tile}
        data-coloured={colour !== undefined || undefined}
        data-lit={props.lit?.includes(tile) || undefined}
        data-selected={props.selected?.includes(tile) || undefined}
        data-movable={props.movable?.(cell) || undefined}
        data-held={shift && true}
      >
        {(tile !== BLANK || props.zero) && tile}
        {tile === BLANK && chequer && <small>{colourOf(cell)}</small>}
      </div>
    );
  };

  const square = chequer ? ` The blank is on an ${colourOf(cellOf(board, BLANK))} cell.` : "";
  return (
    <div
      class="board"
      role="img"
      aria-label={`${label}, ${speakBoard(board)}${square}`}
      style={{
        "--rows": board.rows,
        "--cols": board.cols,
        "--digits": String(cells.length - 1).length,
      }}
      data-small={props.small || undefined}
      data-chequer={chequer || undefined}
      {...props.control}
    >
      <div class="board-tray" aria-hidden="true" key={writeSize(board)}>
        <div class="board-floor" ref={floor}>
          {chequer &&
            cells.map((cell) => (
              <div class="board-square" data-colour={colourOf(cell)} style={placeOf(cell)} />
            ))}
          {/* In order of number, not of cell: an element that stays put in the DOM can slide. */}
          {[...board.tiles].sort((a, b) => a - b).map(drawTile)}
          {props.homes &&
            cells
              .filter((cell) => board.tiles[cell] !== goal.tiles[cell])
              .map((cell) => (
                <div key={cell} class="board-home" style={placeOf(cell)}>
                  <span>{goal.tiles[cell]}</span>
                </div>
              ))}
          {props.arrows && <Arrows size={board} arrows={props.arrows} />}
          {props.cursor !== undefined && <div class="board-cursor" style={placeOf(props.cursor)} />}
        </div>
      </div>
      {props.children}
    </div>
  );
}
