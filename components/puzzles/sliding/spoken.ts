import { BLANK, columnOf, rowOf, rowsOf, type Board, type Move } from "#maths/sliding/board.ts";
import type { Push } from "#maths/sliding/slides.ts";
import { listInWords } from "#words/format.ts";

/** Tiles go the opposite way to the blank. */
const TILE_DIRECTION: Readonly<Record<Move, string>> = {
  u: "down",
  d: "up",
  l: "right",
  r: "left",
};

export function nameTile(tile: number): string {
  return tile === BLANK ? "the blank" : String(tile);
}

export function speakBoard(board: Board): string {
  const rows = rowsOf(board).map(
    (row, index) => `Row ${index + 1}: ${row.map((tile) => tile || "blank").join(", ")}.`,
  );
  return `${board.rows} by ${board.cols}. ${rows.join(" ")}`;
}

export function speakPlace(board: Board, cell: number): string {
  return `row ${rowOf(board, cell) + 1}, column ${columnOf(board, cell) + 1}`;
}

/** Describes a push that is about to be made on `board`. */
export function speakPush(board: Board, { move, cells }: Push): string {
  const tiles = listInWords(cells.map((cell) => board.tiles[cell]!));

  return `${tiles} ${TILE_DIRECTION[move]}. Blank at ${speakPlace(board, cells.at(-1)!)}.`;
}

export function sitsWhere(tile: number, owner: number): string {
  const subject = tile === BLANK ? "The blank" : tile;
  return tile === owner
    ? `${subject} is at home`
    : `${subject} sits where ${nameTile(owner)} belongs`;
}
