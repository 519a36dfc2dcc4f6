import { quote } from "#words/quote.ts";
import { RUN, wordsOf } from "./cells.ts";
import { fault } from "./faults.ts";

const INNERMOST = /\[[^[\]]*\]/g;

/** Turns lists, nested or flat, into a line for each row. */
function withoutBrackets(typed: string): string {
  if (typed.includes(")(")) throw fault("cycles-or-rows");
  const text = typed.replace(/[({]/g, "[").replace(/[)}]/g, "]");
  const unclosed = text.split("[").length - text.split("]").length;
  if (unclosed !== 0) throw fault(unclosed > 0 ? "never-closed" : "never-opened");
  const lists = text.match(INNERMOST) ?? [];
  if (lists.length === 0) return text;
  const [stray] = wordsOf(text.replace(INNERMOST, " "));
  if (stray && /\[\s*\[/.test(text)) throw fault("outside-rows", { typed: quote(stray) });
  // A flat list that is wrapped after a comma is still flat.
  if (lists.length === 1) return text.replace(/(?<!\/), *\n/g, ",").replace(/[[\]]/g, " ");
  // Cells drawn as boxes: [1][2][ ].
  if (/\] *\[/.test(text) && lists.every((list) => wordsOf(list).length < 2)) {
    return text.replace(/\] *\[|[[\]]/g, "|");
  }
  return text.replace(INNERMOST, (list) => `\n${list.replace(/\n/g, " ")}\n`).replace(/[[\]]/g, "");
}

/** `;` and `|` end rows when the cells have another separator. */
function splitRows(text: string): string[] {
  // A spreadsheet's N/A or #DIV/0! is one bad cell.
  let rows = text.split(/\n|(?<!\bN|#DIV)\/|\/(?!A\b|0!)/i);
  for (const mark of ";|") {
    const endsRows = (row: string): boolean =>
      row.includes(mark) && row.split(mark).some((part) => wordsOf(part).length > 1);
    if (rows.some(endsRows)) rows = rows.flatMap((row) => row.split(mark));
  }
  return rows;
}

/** Two separators with nothing between them leave an empty cell. Spaces never do. */
function splitCells(row: string): string[] {
  // Two dashes cannot both be the blank.
  if (/^(\d+|[_x*])(-(\d+|[_x*])){2,}$/i.test(row.trim())) return row.trim().split("-");
  const marks = /[,;|&]/.test(row) ? /[,;|&]/ : "\t";
  return row
    .replace(/^ *\||\| *$/g, "")
    .split(marks)
    .flatMap((part) => part.trim().split(/\s+/));
}

/** Spreads out `123/456/780`. A zero-padded digit such as `07` is not enough to start it. */
function spreadRuns(rows: string[][]): string[][] {
  const isRun = (cell: string): boolean =>
    cell.length > 1 && RUN.test(cell) && !/^(0+\d|\d\.0*|-1|(\D)\2+)$/.test(cell);
  const filled = rows.map((row) => row.filter(Boolean));
  const [only = []] = filled;
  const width = only[0]?.length;
  if (rows.length === 1 && /^[1-8]{4} [1-8]{4}$/.test(only.join(" "))) {
    throw fault("space-or-blank");
  }
  // On one line, `123 456 780` is three rows.
  if (rows.length === 1 && only.slice(0, -1).every((cell) => cell.length === width)) {
    const isPadded = only.length > 1 && !only.some(isRun);
    if (width! > 1 && !isPadded && only.every((cell) => RUN.test(cell))) {
      if (only.join("").length <= 10) return only.map((cell) => [...cell]);
      if (only.length === 1) throw fault("run-too-long");
    }
  }
  // Five rows of two are the most that single digits can fill.
  if (rows.length > 5 || !filled.some((row) => row.length === 1 && isRun(row[0]!))) return rows;
  return filled.map((row, index) =>
    row.length === 1 && RUN.test(row[0]!) ? [...row[0]!] : rows[index]!,
  );
}

export interface Rows {
  readonly cells: string[][];
  /** The text of each row, for a blank that shows only as a gap. */
  readonly lines: string[];
}

export function splitBoard(text: string): Rows {
  const lines = splitRows(withoutBrackets(text)).filter((row) => wordsOf(row).length > 0);
  return { cells: spreadRuns(lines.map(splitCells)), lines };
}
