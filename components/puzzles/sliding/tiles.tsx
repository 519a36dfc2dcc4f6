import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { range, sameList } from "#maths/lists.ts";
import { BLANK, columnOf, rowOf, rowsOf, type Board, type Size } from "#maths/sliding/board.ts";
import { useInstalments } from "#ui/use-instalments.ts";
import { COLOUR_COUNT } from "../cycles/colours.ts";
import type { Held, PictureProps } from "./picture.tsx";

/**
 * A board this large lays its tiles out in rows, with no style of their own, so that a change to
 * all of them is little more than a change of text.
 */
export function isLarge({ rows, cols }: Size): boolean {
  return rows * cols > 100;
}

const MOST_AT_ONCE = 100;

export function movedCells(before: Board, now: Board): number[] {
  return range(now.tiles.length).filter((cell) => now.tiles[cell] !== before.tiles[cell]);
}

export function placeOf(size: Size, cell: number, shift?: Held): Record<string, number> {
  return {
    "--x": columnOf(size, cell) + (shift?.x ?? 0),
    "--y": rowOf(size, cell) + (shift?.y ?? 0),
  };
}

/**
 * The tiles of a tray of one size, or a large one's rows. One that has not changed is the very same
 * element, which Preact passes over.
 */
export function useTiles(props: PictureProps, blankCaption?: string): readonly JSX.Element[] {
  const { board, held } = props;
  const large = isLarge(board);
  const drawn = useRef(
    new Map<number, { look: readonly unknown[]; element: JSX.Element }>(),
  ).current;

  function kept(key: number, look: readonly unknown[], draw: () => JSX.Element): JSX.Element {
    const before = drawn.get(key);
    if (!before || !sameList(before.look, look)) drawn.set(key, { look, element: draw() });
    return drawn.get(key)!.element;
  }

  function tileAt(cell: number): JSX.Element {
    const tile = board.tiles[cell]!;
    const shift = held?.cells.includes(cell) ? held : undefined;
    const colour = props.colours?.get(tile);
    const absent = props.absent?.includes(tile) || undefined;
    const lit = props.lit?.includes(tile) || undefined;
    const selected = props.selected?.includes(tile) || undefined;
    const text = tile === BLANK ? props.zero && "0" : tile;
    const caption = tile === BLANK && blankCaption;
    const look = [cell, text, caption, colour, absent, lit, selected, shift];
    return kept(tile, look, () => (
      <div
        class={tile === BLANK ? "board-blank" : "board-tile"}
        style={large ? shift && placeOf(board, 0, shift) : placeOf(board, cell, shift)}
        hidden={absent}
        data-tile={tile}
        data-coloured={colour === undefined ? colour : colour % COLOUR_COUNT}
        data-lit={lit}
        data-selected={selected}
        data-held={shift && true}
      >
        {text}
        {caption && <small>{caption}</small>}
      </div>
    ));
  }

  function rows(): JSX.Element[] {
    const carried = held?.cells.map((cell) => board.tiles[cell]);
    const marks = [carried, props.colours?.keys(), props.absent, props.lit, props.selected];
    const marked = new Set([BLANK, ...marks.flatMap((tiles) => [...(tiles ?? [])])]);
    return rowsOf(board).map((numbers, row) => {
      const tiles = (): JSX.Element[] => range(board.cols, row * board.cols).map(tileAt);
      // A row with no marked tile is told by its numbers alone.
      const look = numbers.some((tile) => marked.has(tile)) ? tiles() : numbers;
      return kept(-1 - row, look, () => <div class="board-row">{tiles()}</div>);
    });
  }

  // A small board is in order of number: an element that stays put in the DOM can slide.
  const byNumber = (a: number, b: number): number => board.tiles[a]! - board.tiles[b]!;
  const parts = large ? rows() : range(board.tiles.length).sort(byNumber).map(tileAt);
  // Only another board waits. A column that slides touches every row, and must follow the finger.
  const settled = useRef(board);
  const isAnother = large && movedCells(settled.current, board).length > MOST_AT_ONCE;
  const shown = useInstalments(parts, isAnother ? Math.ceil(MOST_AT_ONCE / board.cols) : Infinity);
  if (sameList(shown, parts)) settled.current = board;
  return shown;
}
