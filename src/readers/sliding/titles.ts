import { quote } from "#words/format.ts";
import { refuse } from "../text/input-error.ts";
import { isBlank, isCell, NUMBER, wordsOf } from "./cells.ts";

const DATE = /\b(\d{4}-\d\d-\d\d|\d\d?([./])\d\d?\2\d{4})\b/;

/**
 * A line of words, as opposed to a row with a slip in it. A row that was dropped as a title could
 * leave a smaller board that is perfectly valid, so a line with nearly a row's worth of numbers
 * stays a row.
 */
function isProse(line: string, neighbour: string): boolean {
  const words = wordsOf(line);
  const width = wordsOf(neighbour).length;
  if (DATE.test(line) || (width > 2 && /^ ?\d\d?[.):] *$/.test(line))) return true;
  const strangers = words.filter((word) => !isCell(word));
  const count = (pattern: RegExp): number => strangers.filter((word) => pattern.test(word)).length;
  if (count(/\p{L}{2}/u) > 1) return true;
  const cells = words.filter((word) => NUMBER.test(word) || isBlank(word)).length;
  if (width > 1 && cells >= Math.max(2, width - 1)) return false;
  if (line.startsWith("#")) return true;
  // Beside a narrow board, or one whose digits run together, it takes a real word to be sure.
  const isNarrow = words.length === width && width < 3 && strangers.length < 2;
  return count(isNarrow ? /^(\p{L}{3}|[^ -ɏ])/u : /^\D|\p{L}{2}/u) > 0;
}

function afterLabel(line: string): string {
  const end = Math.max(line.lastIndexOf(":"), line.lastIndexOf("=")) + 1;
  return /\p{L}/u.test(line.slice(0, end)) ? " ".repeat(end) + line.slice(end) : line;
}

/** Takes `Start:` or `board =` from the front of a row. "Moves: 12" is left to be a title. */
function withoutLabel(line: string, neighbour: string | undefined): string {
  const rest = afterLabel(line);
  if (neighbour === undefined) return rest;
  const words = wordsOf(rest);
  const others = wordsOf(words.length > 1 ? afterLabel(neighbour) : neighbour);
  const isLike =
    words.length === others.length && (words.length > 1 || words[0]?.length === others[0]?.length);
  const isRow = isLike || words.length > 3 || /^\s*[[({]|^\s*\d{8}|\d\/\S{2,3}\/\d/.test(rest);
  return isRow && words.every(isCell) && !DATE.test(rest) ? rest : line;
}

/** "Start: 1 2 3 0 Goal:" must not pass as the title of the goal. */
function checkHoldsNoBoard(title: string): void {
  const words = wordsOf(title.replace(DATE, "").replace(/[:=]/g, " "));
  const stretches = words
    .map((word) => (isCell(word) ? `${word} ` : "\n"))
    .join("")
    .split("\n");
  const isTiles = (stretch: string): boolean =>
    wordsOf(stretch).length > 3 ||
    (stretch.length < 16 && [..."12345"].every((digit) => stretch.includes(digit)));
  if (stretches.some(isTiles)) {
    refuse(
      `${quote(title.trim())} could be a title, or hold tiles. Give one board, with nothing else.`,
    );
  }
}

/** Parts the lines of a board from the titles, labels and footnotes around them. */
export function splitTitles(lines: readonly string[]): { body: string[]; titles: string[] } {
  const titles: string[] = [];
  const body = lines.map((line, index) => {
    const row = withoutLabel(line, lines[index + 1] ?? lines[index - 1]);
    if (row !== line) titles.push(line.slice(0, line.length - row.trimStart().length));
    return row;
  });
  let first = 0;
  let last = body.length - 1;
  while (first < last && isProse(body[first]!, body[first + 1]!)) titles.push(body[first++]!);
  while (first < last && isProse(body[last]!, body[last - 1]!)) titles.push(body[last--]!);
  titles.forEach(checkHoldsNoBoard);
  return { body: body.slice(first, last + 1), titles };
}
