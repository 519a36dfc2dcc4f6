import { quote } from "#words/format.ts";
import { InputError, refuse } from "../text/input-error.ts";
import { withoutMarkup } from "../text/markup.ts";
import { SIDE_LIMIT, writeSize, type Board, type Size } from "#maths/sliding/board.ts";
import { wordsOf } from "./cells.ts";
import { flatGrid, rowGrid, type Grid } from "./grid.ts";
import { withoutMargins } from "./margins.ts";
import { splitBoard } from "./rows.ts";
import { checkSize, statedSize } from "./size.ts";
import { boardFrom } from "./tiles.ts";
import { splitTitles } from "./titles.ts";

export { readSize } from "./size.ts";

/** Room for the largest board, with any amount of title that somebody might really paste. */
const MOST_WORDS = 10 * SIDE_LIMIT ** 2;

export interface BoardReading {
  readonly board: Board;
  /** Sentences that say how anything unusual was read. */
  readonly notes: string[];
}

/** Opens `{"board": [...]}`, drops tall brackets and "and", and gives each labelled row a line. */
function unwrapped(text: string): string {
  return text
    .replace(/^\s*\{\s*(\w+ *:[^{}]*)\}\s*$/, "$1")
    .replace(/[⎛-⎦]/g, " ")
    .replace(/(?<=\d),? and (?=\d)/g, ", ")
    .replace(/(?<=[\d_][,;]?) (?=\p{L}{3}[\p{L}\d ]{0,12}:)/gu, "\n");
}

function checkAgrees(found: Size, size: Size | undefined): void {
  if (size && writeSize(size) !== writeSize(found)) {
    refuse(
      `The board is ${writeSize(found)} (rows first), but its size is given as ${writeSize(size)}.`,
    );
  }
}

/** In a column copied from a spreadsheet, one empty line may be the blank. */
function checkNoGap(lines: readonly string[], typed: string): void {
  const isTile = (line: string): boolean =>
    /^\d+$/.test(line.trim()) && Number(line) > 0 && Number(line) <= lines.length + 1;
  if (
    lines.length > 2 &&
    lines.every(isTile) &&
    typed.trim().split("\n").length === lines.length + 1
  ) {
    refuse("The empty line could be the blank or only a gap. Write the blank as 0.");
  }
}

function gridOf(text: string, notes: string[], size?: Size, suggested?: Size): Grid {
  const rows = splitBoard(text);
  const [first] = rows.cells;
  if (!first)
    refuse("There is no board here yet. Write its rows like this: 1 2 3 / 4 5 6 / 7 8 0.");
  if (rows.cells.length === 1) {
    const row = /^\s*\[\s*\[/.test(text) ? { rows: 1, cols: first.length } : suggested;
    return flatGrid(first, size, row);
  }
  const column = rows.cells.flat().filter(Boolean);
  if (column.length === rows.cells.length) {
    if (size && size.rows > 1) return flatGrid(column, size);
    notes.push("Each row has one cell, so the board is a single column.");
  }
  const grid = rowGrid(rows);
  checkAgrees(grid, size);
  return grid;
}

/** Reads a board in any of the forms of docs/notation.md. */
export function readBoard(text: string, size?: Size): BoardReading {
  const typed = unwrapped(withoutMarkup(text));
  if (wordsOf(typed).length > MOST_WORDS) {
    refuse(`That is too long for a board. The limit is ${SIDE_LIMIT} × ${SIDE_LIMIT}.`);
  }
  const { body: lines, titles } = splitTitles(
    typed.split("\n").filter((line) => /[^\s,;|]/.test(line)),
  );
  if (titles.length === 0) checkNoGap(lines, typed);
  const remarks = titles.slice(0, 1).map((title) => `${quote(title.trim())} is read as a title.`);
  const body = withoutMargins(lines, titles.at(-1) ?? "", remarks);
  const suggested = statedSize(/\b\d+ ?[x×] ?\d+/i.exec(titles.join("\n"))?.[0] ?? "");
  const read = (rows: string[], notes: string[], shape?: Size): BoardReading => {
    notes.push(...remarks);
    return { board: boardFrom(gridOf(rows.join("\n"), notes, shape, suggested), notes), notes };
  };
  const [head = "", ...rest] = body;
  // A line that opens with more empty cells than the next is a row that lacks some.
  const indent = (line: string): number => line.search(/[^,;\t]/);
  const stated = rest[0] && indent(head) <= indent(rest[0]) && statedSize(head);
  try {
    return read(body, [], size);
  } catch (rowFault) {
    if (!stated || !(rowFault instanceof InputError)) throw rowFault;
    // A size line repeats a tile's number, so at most one of the two readings is a board.
    try {
      checkAgrees(checkSize(stated), size);
      return read(rest, [`The first line is read as the size, ${writeSize(stated)}.`], stated);
    } catch (sizeFault) {
      const spare = stated.rows * stated.cols - wordsOf(rest.join(" ")).length;
      const standsOut = wordsOf(head).length === 1 && rest[0]!.length > head.length + 1;
      throw standsOut || spare === 0 || spare === 1 ? sizeFault : rowFault;
    }
  }
}
