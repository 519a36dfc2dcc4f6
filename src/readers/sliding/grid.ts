import { sameList } from "#maths/lists.ts";
import { quote } from "#words/quote.ts";
import { writeSize, type Size } from "#maths/sliding/board.ts";
import { isBlank, isCell } from "./cells.ts";
import { fault } from "./faults.ts";
import type { Rows } from "./rows.ts";
import { checkSize } from "./size.ts";

/** The cells row by row, with "" for a blank that was left empty. */
export interface Grid extends Size {
  readonly cells: readonly string[];
}

/** A list with no rows is square, unless one of `sizes` fits it. The first size is binding. */
export function flatGrid(typed: readonly string[], size?: Size, suggested?: Size): Grid {
  const start = typed.findIndex(Boolean);
  const end = typed.findLastIndex(Boolean) + 1;
  const cells = typed.slice(start, end);
  const hasBlank = cells.some((cell) => !cell || isBlank(cell));
  const fits = ({ rows, cols }: Size): boolean =>
    rows * cols === cells.length || (!hasBlank && rows * cols === cells.length + 1);
  const side = Math.ceil(Math.sqrt(cells.length));
  const shape = checkSize(
    size ?? (suggested && fits(suggested) ? suggested : { rows: side, cols: side }),
  );
  if (!fits(shape)) {
    const count = cells.length;
    throw size
      ? fault("wrong-count", { size: writeSize(size), needed: size.rows * size.cols, count })
      : fault("not-square", { count });
  }
  if (cells.length === shape.rows * shape.cols) return { ...shape, cells };
  if (start > 0 && end < typed.length) throw fault("blank-at-either-end");
  return { ...shape, cells: start > 0 ? ["", ...cells] : [...cells, ""] };
}

/** In a board lined up with spaces, the column in which row `short` has a gap, or −1. */
function gapColumn(lines: readonly string[], short: number): number {
  for (const edge of [/(?<!\S)\S/g, /\S(?!\S)/g]) {
    const places = lines.map((line) => [...line.matchAll(edge)].map((match) => match.index));
    const [own = []] = places.splice(short, 1);
    const [columns = []] = places;
    const unused = columns.filter((place) => !own.includes(place));
    const linedUp = places.every((other) => sameList(other, columns));
    if (linedUp && unused.length === 1 && own.length < columns.length) {
      return columns.indexOf(unused[0]!);
    }
  }
  return -1;
}

/** Whether row `short` has a space between its tiles that no other row would explain. */
function hasWideGap(lines: readonly string[], short: number): boolean {
  const widest = lines.map((line) =>
    Math.max(0, ...(line.match(/(?<=\d) +(?=\d)/g) ?? []).map((gap) => gap.length)),
  );
  const [own = 0] = widest.splice(short, 1);
  const usual = Math.max(...widest);
  const isRun = lines.every((line) => !/[,;|&\t]/.test(line)) && usual === 0;
  return isRun ? own > 0 : own > usual + 1;
}

/** Drops the columns that are empty from top to bottom, and the empty cells that end a row. */
function trimmed(rows: readonly string[][]): string[][] {
  const used = new Set(rows.flatMap((row) => row.flatMap((cell, index) => (cell ? [index] : []))));
  return rows.map((row) => row.filter((_, index) => used.has(index)));
}

function isRectangle(rows: readonly string[][]): boolean {
  return rows.every((row) => row.length === rows[0]!.length);
}

export function rowGrid({ cells: typed, lines }: Rows): Grid {
  const filled = typed.map((row) => row.filter(Boolean));
  // Empty cells are only padding when the text is ragged with them and a rectangle without.
  const rows = isRectangle(filled) && !isRectangle(typed) ? filled : trimmed(typed);
  checkSize({ rows: rows.length, cols: 2 });
  const widths = rows.map((row) => row.length);
  const votes = (width: number): number => widths.filter((other) => other === width).length;
  const cols = widths.reduce((best, width) => (votes(width) > votes(best) ? width : best));
  const size = checkSize({ rows: rows.length, cols });
  const hasBlank = rows.flat().some((cell) => !cell || isBlank(cell));
  rows.forEach((row, index) => {
    if (row.length === cols) return;
    const lacksBlank = !hasBlank && row.length === cols - 1 && votes(cols) === rows.length - 1;
    const gap = lacksBlank && lines.length === rows.length ? gapColumn(lines, index) : -1;
    // A web page squeezes "4   5" to "4 5", and a trimmed paste loses the tab that opened it.
    const isClear = gap >= 0 && (gap < cols - 1 || lines[index]!.endsWith("  "));
    const isLast = index === rows.length - 1 && !hasWideGap(lines, index);
    const atEnd = isLast || (index > 0 && lines[index]?.includes("\t"));
    if (lacksBlank && (isClear || atEnd)) row.splice(isClear ? gap : cols, 0, "");
    else {
      const stranger = rows.flat().find((cell) => cell && !isCell(cell));
      const unequal = { row: index + 1, count: row.length, other: widths.indexOf(cols) + 1, cols };
      if (stranger) throw fault("ragged-by-word", { ...unequal, typed: quote(stranger) });
      throw fault(lacksBlank ? "ragged-by-blank" : "ragged", unequal);
    }
  });
  return { ...size, cells: rows.flat() };
}
