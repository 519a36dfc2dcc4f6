import { columnOf, rowOf, rowsOf, type Board } from "#maths/sliding/board.ts";
import type { Push } from "#maths/sliding/slides.ts";
import { t } from "#words/message.ts";

/** A tile standing alone. In a sentence, select on its number, as `sitsWhere` does. */
function nameTile(tile: number): string {
  return t("{tile, select, 0 {the blank} other {{tile}}}", { tile });
}

export function speakBoard(board: Board): string {
  const blank = t("blank");
  const rows = rowsOf(board).map((row, index) =>
    t("Row {row}: {tiles}.", {
      row: index + 1,
      tiles: row.map((tile) => tile || blank).join(", "),
    }),
  );
  return [t("{rows} by {cols}.", { rows: board.rows, cols: board.cols }), ...rows].join(" ");
}

function placeOf(board: Board, cell: number): { row: number; column: number } {
  return { row: rowOf(board, cell) + 1, column: columnOf(board, cell) + 1 };
}

export function speakCell(board: Board, cell: number): string {
  const tile = nameTile(board.tiles[cell]!);
  return t("{tile}, row {row}, column {column}", { tile, ...placeOf(board, cell) });
}

/** Describes a push that is about to be made on `board`. Tiles go the opposite way to the blank. */
export function speakPush(board: Board, { move, cells }: Push): string {
  return t(
    "{tiles} {move, select, u {down} d {up} l {right} other {left}}. Blank at row {row}, column {column}.",
    {
      tiles: cells.map((cell) => board.tiles[cell]!).join(", "),
      move,
      ...placeOf(board, cells.at(-1)!),
    },
  );
}

/** A whole clause, with no full stop. */
export function sitsWhere(tile: number, owner: number): string {
  return tile === owner
    ? t("{tile, select, 0 {The blank} other {{tile}}} is at home", { tile })
    : t(
        "{tile, select, 0 {The blank} other {{tile}}} sits where {owner, select, 0 {the blank} other {{owner}}} belongs",
        { tile, owner },
      );
}
