import { SIDE_LIMIT, writeBoard, writeSize, type Size } from "#maths/sliding/board.ts";
import { quote } from "#words/quote.ts";
import { msg, type Message } from "#words/message.ts";
import { isBare } from "../text/clean.ts";
import { withoutComments, type LeftOut } from "../text/left-out.ts";
import { withoutMarkup } from "../text/markup.ts";
import { checkAside, checkGoal, checkNoLostRow, checkNoRowAmong } from "./asides.ts";
import { wordsOf } from "./cells.ts";
import { fault } from "./faults.ts";
import { goalNamed } from "./goals.ts";
import { withoutMargins } from "./margins.ts";
import { checkAgrees, readBody, type BoardReading } from "./shape.ts";
import { checkSize, statedSize } from "./size.ts";
import { splitTitles } from "./titles.ts";

export type { BoardReading };

/** A game ID from Simon Tatham's Fifteen, alone or in its address. It gives the width first. */
export const GAME_ID = /^\s*(?:http\S+#|game id: *)?(\d+)x(\d+):(\d+(?:,\d+)+)\s*$/im;

/** Room for the largest board, with any amount of title that somebody might really paste. */
const MOST_WORDS = 10 * SIDE_LIMIT ** 2;

/** Sixteen cells of one character each, run together in one piece or in four. */
const HEX_RUN = /(?<![\w.])(?:0x)?((?:[\da-f_.*x-]{4}[ /\n]{0,3}){3}[\da-f_.*x-]{4})(?!\w)/gi;

/** An 8 puzzle as some courses write it: `b12 345 678`. */
const RUN_WITH_B = /\b[b1-8]{3}([ /\n]?)[b1-8]{3}\1[b1-8]{3}\b/i;

/** Opens `{"board": [...]}`, drops tall brackets and "and", and gives each labelled row a line. */
function unwrapped(text: string): string {
  if (isBare(text)) return text;
  return text
    .replace(/^\s*\{\s*(\w+ *:[^{}]*)\}\s*$/, "$1")
    .replace(/[⎛-⎦]/g, " ")
    .replace(/(?<=\d)(?<!\p{L}{2} \d{1,3}),? and (?=\d)/gu, ", ")
    .replace(/(?<=[\d_][,;]?) (?=\p{L}{3}[\p{L}\d ]{0,12}:)/gu, "\n")
    .replace(/(?<=\p{L}\?) (?=[\d[])/gu, "\n")
    .replace(RUN_WITH_B, (run) => run.replace(/b/i, "0"))
    .replace(HEX_RUN, (whole, run: string) =>
      /([a-f].*){4}/is.test(run) && /(\d.*){8}/s.test(run)
        ? [...run.replace(/[ /\n]/g, "")].join(" ")
        : whole,
    );
}

/** In a column copied from a spreadsheet, one empty line may be the blank. */
function checkNoGap(lines: readonly string[], typed: string): void {
  const isTile = (line: string): boolean =>
    /^\d+$/.test(line.trim()) && Number(line) > 0 && Number(line) <= lines.length + 1;
  const hasGap = typed.trim().split("\n").length === lines.length + 1;
  if (lines.length > 2 && lines.every(isTile) && hasGap) throw fault("gap-or-blank");
}

function sizeIn(words: string): Size | undefined {
  return statedSize(/\b\d+ ?[x×х] ?\d+/i.exec(words)?.[0] ?? "");
}

function readNamed(text: string, size?: Size): BoardReading | undefined {
  const goal = !isBare(text) && goalNamed(text);
  if (!goal) return undefined;
  const board = goal(checkSize(sizeIn(text) ?? size ?? { rows: 3, cols: 3 }));
  checkAgrees(board, size);
  const values = { typed: quote(text.trim()), board: quote(writeBoard(board)) };
  return { board, remarks: [msg("{typed} is read as {board}.", values)] };
}

/** `comments` gains the titles and footnotes. */
function readWritten(text: string, comments: LeftOut, size?: Size): BoardReading {
  const id = GAME_ID.exec(text);
  const rowsFirst = text.replace(GAME_ID, "$2x$1\n$3");
  const typed = unwrapped(withoutMarkup(rowsFirst));
  if (wordsOf(typed).length + wordsOf(comments.join(" ")).length > MOST_WORDS) {
    throw fault("too-many-words", { limit: SIDE_LIMIT });
  }
  const { body, titles, footnotes } = splitTitles(
    typed.split("\n").filter((line) => /[^\s,;|]/.test(line)),
  );
  const unmarked = [...titles, ...footnotes];
  const asides = [...unmarked, ...comments];
  unmarked.forEach(checkAside);
  if (asides.length === 0) checkNoGap(body, typed);

  const remarks: Message[] = [];
  const rows = withoutMargins(body, titles.at(-1) ?? "", remarks);
  const reading = readBody(rows, { given: size, suggested: sizeIn(asides.join("\n")) });
  const { board } = reading;
  for (const aside of unmarked) checkGoal(aside, board);
  for (const aside of asides) checkNoLostRow(aside, board);
  checkNoRowAmong(unmarked, rows, board);
  comments.unshift(...unmarked);
  if (!id) return { board, remarks: [...reading.remarks, ...remarks] };
  const remark = msg("A game ID gives the width first, so this is {size}, rows first.", {
    size: writeSize(board),
  });
  return { board, remarks: [remark, ...remarks] };
}

/** Reads a board in any of the forms of docs/teaching/notation.md. */
export function readBoard(typed: string, size?: Size, leftOut: LeftOut = []): BoardReading {
  const words: LeftOut = [];
  const text = withoutComments(typed, words);
  const reading = readNamed(text, size) ?? readWritten(text, words, size);
  leftOut.push(...words);
  return reading;
}
