import { writeSize, type Board, type Size } from "#maths/sliding/board.ts";
import { msg, type Message } from "#words/message.ts";
import { outcomeOf } from "../text/attempt.ts";
import { InputError } from "../text/input-error.ts";
import { wordsOf } from "./cells.ts";
import { fault } from "./faults.ts";
import { flatGrid, rowGrid, type Grid } from "./grid.ts";
import { splitBoard } from "./rows.ts";
import { checkSize, statedSize } from "./size.ts";
import { boardFrom } from "./tiles.ts";

export interface BoardReading {
  readonly board: Board;
  /** Sentences that say how anything unusual was read. */
  readonly remarks: Message[];
}

/** A size that was given is binding. One that a title suggests is used if it fits. */
interface Sizes {
  readonly given?: Size;
  readonly suggested?: Size;
}

export function checkAgrees(found: Size, size: Size | undefined): void {
  if (size && writeSize(size) !== writeSize(found)) {
    throw fault("other-size", { found: writeSize(found), size: writeSize(size) });
  }
}

function gridOf(text: string, remarks: Message[], { given, suggested }: Sizes): Grid {
  const rows = splitBoard(text);
  const [first] = rows.cells;
  if (!first) throw fault("no-board");
  if (rows.cells.length === 1) {
    const row = /^\s*\[\s*\[/.test(text) ? { rows: 1, cols: first.length } : suggested;
    return flatGrid(first, given, row);
  }
  const column = rows.cells.flat().filter(Boolean);
  if (column.length === rows.cells.length) {
    if (given && given.rows > 1) return flatGrid(column, given);
    remarks.push(msg("Each row has one cell, so the board is a single column."));
  }
  const grid = rowGrid(rows);
  checkAgrees(grid, given);
  return grid;
}

function readRows(lines: readonly string[], sizes: Sizes, ...remarks: Message[]): BoardReading {
  return { board: boardFrom(gridOf(lines.join("\n"), remarks, sizes), remarks), remarks };
}

/** Rows, perhaps under a line that gives their size. */
function readSized(lines: readonly string[], sizes: Sizes): BoardReading | InputError {
  const plain = outcomeOf(() => readRows(lines, sizes));
  const [head = "", ...rest] = lines;
  // A line that opens with more empty cells than the next is a row that lacks some.
  const indent = (line: string): number => line.search(/[^,;\t]/);
  const stated = rest[0] && indent(head) <= indent(rest[0]) && statedSize(head);
  if (!stated || !(plain instanceof InputError)) return plain;
  // A size line repeats a tile's number, so at most one of the two readings is a board.
  const sized = outcomeOf(() => {
    checkAgrees(checkSize(stated), sizes.given);
    const remark = msg("The first line is read as the size, {size}.", { size: writeSize(stated) });
    return readRows(rest, { given: stated }, remark);
  });
  const spare = stated.rows * stated.cols - wordsOf(rest.join(" ")).length;
  const standsOut = wordsOf(head).length === 1 && rest[0]!.length > head.length + 1;
  return !(sized instanceof InputError) || standsOut || spare === 0 || spare === 1 ? sized : plain;
}

/** A square board behind a number that counts the boards or their tiles, or numbers this one. */
function readNumbered(lines: readonly string[], sizes: Sizes): BoardReading | undefined {
  const [front, number = "", gap = ""] = /^ *(\d+)([.:)]?\s+|,)/.exec(lines.join("\n")) ?? [];
  if (!front) return undefined;
  const rest = lines.join("\n").slice(front.length).split("\n");
  const cells = wordsOf(rest.join(" "));
  // Every half-typed board comes here, and few have a square's worth of cells.
  if (!gap.includes("\n") && Math.sqrt(cells.length) % 1) return undefined;
  const reading = readSized(rest, sizes);
  if (reading instanceof InputError) return undefined;
  const { rows, cols, tiles } = reading.board;
  // With no gap after it, the number may be a tile of a longer board, or the last one again.
  const isIndex =
    /\S\s|\s\s/.test(gap) || (Number(number) !== tiles.length && number !== cells.at(-1));
  const isSure = gap.includes("\n")
    ? [1, tiles.length - 1, tiles.length].includes(Number(number)) && rest.length > 1
    : isIndex && rest.length === 1 && cells.length === tiles.length;
  if (!isSure || rows !== cols || rows < 3) return undefined;
  reading.remarks.unshift(msg("The first number, {number}, is not read as a tile.", { number }));
  return reading;
}

/** Reads lines that hold nothing but a board and the numbers that a data file puts before it. */
export function readBody(lines: readonly string[], sizes: Sizes): BoardReading {
  const reading = readSized(lines, sizes);
  if (!(reading instanceof InputError)) return reading;
  const numbered = readNumbered(lines, sizes);
  if (!numbered) throw reading;
  return numbered;
}
