import { DATE, mostCellsTogether } from "./asides.ts";
import { HEX_LETTER, isBlank, isCell, isColumnLetters, NUMBER, wordsOf } from "./cells.ts";

function isTile(word: string): boolean {
  return isCell(word) || HEX_LETTER.test(word);
}

/** A line of words, as opposed to a row with a slip in it or with words around it. */
function isProse(line: string, neighbour: string): boolean {
  const words = wordsOf(line);
  const width = wordsOf(neighbour).length;
  if (DATE.test(line) || (width > 2 && /^ ?(\d\d?[.):]|[A-F]) *$/.test(line))) return true;
  if (words.length === width && width > 2 && words.every((word) => word.length === 1)) {
    return !words.some(isTile);
  }
  const strangers = words.filter((word) => !isTile(word));
  const count = (pattern: RegExp): number => strangers.filter((word) => pattern.test(word)).length;
  if (count(/\p{L}{2}/u) > 1) return mostCellsTogether(line) < Math.max(3, width - 1);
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
  return isRow && words.every(isTile) && !DATE.test(rest) ? rest : line;
}

/** Words after a cell and a space, perhaps in brackets or behind an arrow. */
const TAIL = /(?<=\S)\s+(?:[(<←-][-\s]{0,3})?\p{L}{2}.*/gu;

/** Parts a line into its cells, with any label, and the words that follow them. */
function splitTail(line: string): [row: string, tail: string] {
  const start = /^[^\d:=]*\d{0,2}[:=]/.exec(line)?.[0].length ?? 0;
  TAIL.lastIndex = start + 1;
  for (let tail; (tail = TAIL.exec(line)); TAIL.lastIndex = tail.index + 2) {
    // "Blank" and "empty" are cells, unless more words follow.
    const [first = "", second = "0"] = wordsOf(tail[0].replace(/^[\s<←-]+/, ""));
    if (isCell(first) && isTile(second)) continue;
    const cells = wordsOf(line.slice(start, tail.index));
    return cells.length > 0 && cells.every(isTile)
      ? [line.slice(0, tail.index), tail[0]]
      : [line, ""];
  }
  return [line, ""];
}

/** Takes the words from the end of each line that is a whole row, or a whole board, without them. */
function withoutTails(lines: readonly string[], footnotes: string[]): string[] {
  const parted = lines.map(splitTail);
  const shapes = parted.map(([row]) => {
    const cells = wordsOf(afterLabel(row));
    if (!cells.every(isTile)) return 0;
    // Cells that run together are counted by their characters, below zero to tell them apart.
    return cells.length === 1 ? -cells[0]!.length : cells.length;
  });
  return parted.map(([row, tail], index) => {
    const shape = shapes[index]!;
    const isLike = Math.abs(shape) > 1 && [shapes[index - 1], shapes[index + 1]].includes(shape);
    const isWhole =
      (shape > 3 && (lines.length === 1 || shape > 7 || /[/\]]/.test(row))) || shape < -7;
    if (!tail || DATE.test(row) || !(isLike || isWhole)) return lines[index]!;
    footnotes.push(tail);
    return row;
  });
}

export interface Parts {
  readonly body: string[];
  /** Whatever stands above the rows, or in front of them. */
  readonly titles: string[];
  /** Whatever follows them. */
  readonly footnotes: string[];
}

/** Parts the lines of a board from the words around them. */
export function splitTitles(typed: readonly string[]): Parts {
  const [titles, footnotes]: [string[], string[]] = [[], []];
  const lines = withoutTails(typed, footnotes);
  const body = lines.map((line, index) => {
    const row = withoutLabel(line, lines[index + 1] ?? lines[index - 1]);
    if (row !== line) titles.push(line.slice(0, line.length - row.trimStart().length));
    return row;
  });
  // On a board with letters for tiles, `A B C D` is a row.
  const isHeading = (index: number): boolean =>
    isColumnLetters(body[index]!) &&
    !body
      .slice(index + 1)
      .some((line) => /\d/.test(line) && wordsOf(line).some((word) => /^[ef]$/i.test(word)));
  let first = 0;
  let last = body.length - 1;
  while (first < last && (isHeading(first) || isProse(body[first]!, body[first + 1]!))) {
    titles.push(body[first++]!);
  }
  while (first < last && isProse(body[last]!, body[last - 1]!)) footnotes.push(body[last--]!);
  return { body: body.slice(first, last + 1), titles, footnotes };
}
