import { msg } from "#words/message.ts";
import { faults } from "../text/input-error.ts";

/** All that can be wrong with a board or its size. */
export const fault = faults({
  "no-board": msg("There is no board here yet. Write its rows like this: 1 2 3 / 4 5 6 / 7 8 0."),
  "too-many-words": msg("That is too long for a board. The limit is {limit} × {limit}."),
  "other-size": msg("The board is {found} (rows first), but its size is given as {size}."),
  "wrong-count": msg(
    "The size {size} needs {needed, plural, one {# cell} other {# cells}}, and this has {count, plural, one {# cell} other {# cells}}.",
  ),
  "not-square": msg(
    "A square board cannot have {count, plural, one {# cell} other {# cells}}. Put / between the rows, or give the size.",
  ),
  ragged: msg(
    "Row {row} has {count, plural, one {# cell} other {# cells}}, but row {other} has {cols}.",
  ),
  "ragged-by-blank": msg(
    "Row {row} has {count, plural, one {# cell} other {# cells}}, but row {other} has {cols}. Write 0 where the blank is.",
  ),
  "ragged-by-word": msg(
    "Row {row} has {count, plural, one {# cell} other {# cells}}, but row {other} has {cols}. {typed} is neither a tile nor the blank.",
  ),
  "not-a-tile": msg("{typed} in row {row}, column {column} is neither a tile nor the blank."),
  "wrong-tiles": msg("On this {size} board, {mismatch}."),
  "gap-or-blank": msg("The empty line could be the blank or only a gap. Write the blank as 0."),
  "blank-at-either-end": msg(
    "The blank could be the empty cell at the start or the one at the end. Write it as 0.",
  ),
  "space-or-blank": msg(
    "The space could be the blank of a 3x3 board, or part two rows of four. Write the blank as 0.",
  ),
  "run-too-long": msg(
    "Digits can run together only on boards of up to 10 cells. Put spaces between them.",
  ),
  "cycles-or-rows": msg(
    "Those brackets could be cycles or rows. For a board, put / between the rows.",
  ),
  "never-closed": msg("A bracket is never closed."),
  "never-opened": msg("A bracket is never opened."),
  "outside-rows": msg("{typed} is outside the brackets of the rows."),
  "title-or-tiles": msg(
    "{typed} could be a title, or hold tiles. Give one board, with nothing else.",
  ),
  "title-or-instruction": msg(
    "{typed} could change the board or its goal. Give just the board as it stands, row by row.",
  ),
});
