import { range } from "#maths/lists.ts";
import { BLANK_NAME } from "../sliding/cells.ts";
import { formatNumber, listInWords, quote } from "#words/format.ts";
import { refuse } from "../text/input-error.ts";
import { faultsOf } from "../text/faults.ts";
import {
  fromCycles,
  writeCycles,
  type Cycle,
  type Permutation,
} from "#maths/permutation/permutation.ts";

export const POINT_LIMIT = 10_000;

/** What the lists of one text share. */
export interface Context {
  /** On a board, its number of cells. */
  readonly cells: number | undefined;
  /** Whether each digit in a cycle is a point. */
  readonly runTogether: boolean;
  /** Every point named so far. */
  readonly named: Set<number>;
  readonly notes: string[];
}

export interface Factor {
  /** As it was written, give or take spelling. */
  readonly text: string;
  readonly permutation: Permutation;
  /** Its points in the order they were written, if it is a plain cycle. */
  readonly cycle?: Cycle;
}

export function itemsOf(text: string): string[] {
  return text.match(/[^\s,;|&/>()[\]{}]+/g) ?? [];
}

export function readPoint(word: string, list: string, { cells, named }: Context): number {
  const isBlank = cells && (BLANK_NAME.test(word) || Number(word) === cells);
  if (!isBlank && !/^\d+$/.test(word)) {
    refuse(`${quote(word)} in ${quote(list)} is not a point. Points are whole numbers from 0 up.`);
  }
  const point = isBlank ? 0 : Number(word);
  if (cells && point > cells) {
    refuse(`There is no tile ${quote(word)} in ${quote(list)}: the tiles go up to ${cells - 1}.`);
  }
  if (point > POINT_LIMIT) {
    refuse(`${quote(word)} is past the limit of ${formatNumber(POINT_LIMIT)} points.`);
  }
  named.add(point);
  return point;
}

/** The ways to cut digits into different numbers below 100. */
function cuts(digits: string, before: Cycle = []): Cycle[] {
  if (!digits) return [before];
  return [1, 2].flatMap((length) => {
    const point = Number(digits.slice(0, length));
    const fits = `${point}`.length === length && !before.includes(point);
    return fits ? cuts(digits.slice(length), [...before, point]) : [];
  });
}

function spread(digits: string, list: string, context: Context): string[] {
  if (new Set(digits).size < digits.length) {
    const readings = (digits.length < 17 ? cuts(digits) : [])
      .filter((cycle) => Math.max(...cycle) <= (context.cells ?? 99))
      .sort((a, b) => a.length - b.length || a[0]! - b[0]!)
      .slice(0, 2)
      .map((cycle) => writeCycles([cycle]));
    const guess = readings.length > 0 ? ` It could mean ${listInWords(readings, "or")}.` : "";
    refuse(
      `Read digit by digit, ${quote(list)} repeats a point.${guess} Put spaces between the points.`,
    );
  }
  context.notes.push("Each digit is read as a point. For points above 9, put spaces between them.");
  return [...digits];
}

export function readCycle(list: string, context: Context): Factor {
  let words = itemsOf(list);
  const [first = ""] = words;
  if (words.length === 1 && /^[\d_x]{2,}$/i.test(first)) {
    if (context.runTogether && list.startsWith("(")) words = spread(first, list, context);
    else if (list.startsWith("(")) {
      context.notes.push(`${quote(list)} is read as one point that stays put, not digit by digit.`);
    }
  }
  const [thousands] = /\b[1-9]\d?,0\d\d\b/.exec(list) ?? [];
  if (thousands)
    refuse(`${quote(thousands)} could be one point or two. Leave out commas in numbers.`);
  if (words.length === 3 && words[1] === "-") {
    refuse(
      `The dash in ${quote(list)} could be the blank or only a separator. Leave it out, or write 0.`,
    );
  }
  const cycle = words.map((word) => readPoint(word, list, context));
  // Arrows may go all the way round: 1 > 2 > 3 > 1.
  if (list.includes(">") && cycle.length > 1 && cycle[0] === cycle.at(-1)) cycle.pop();
  const faults = faultsOf(
    cycle,
    cycle,
    (index) => `entry ${index + 1}`,
    (point) => (context.cells && !point ? "the blank" : point),
  );
  // Copied from a PDF, the two rows of an array often arrive on one line.
  const isDoubled = cycle.length === 2 * new Set(cycle).size && cycle.length > 2;
  const hint = isDoubled ? " For a two-line array, put / between the rows." : "";
  if (faults) refuse(`In the cycle ${quote(list)}, ${faults}.${hint}`);
  return { text: writeCycles([cycle]), permutation: fromCycles([cycle]), cycle };
}

/** Sends each point of the top row to the one beneath it. */
function mapping(top: Cycle, bottom: Cycle, list: string, form: string, context: Context): Factor {
  const entry = (index: number): string => `entry ${index + 1}`;
  const faults = faultsOf(top, top, entry) || faultsOf(bottom, top, entry);
  if (faults)
    refuse(`In ${quote(list)}, read as ${form}, ${faults}. A cycle needs round brackets.`);
  context.notes.push(`${quote(list)} is read as ${form}.`);
  return { text: list, permutation: new Map(top.map((point, index) => [point, bottom[index]!])) };
}

/** A row that is not a cycle. One long number cannot be a whole row, so it is read by digits. */
function readRow(row: string, list: string, context: Context): number[] {
  const words = itemsOf(row);
  const isRun = words.length === 1 && /^\d{2,}$/.test(words[0]!);
  return (isRun ? [...words[0]!] : words).map((word) => readPoint(word, list, context));
}

export function readTwoLine(top: string, bottom: string, list: string, context: Context): Factor {
  const [points, images] = [readRow(top, list, context), readRow(bottom, list, context)];
  if (points.length !== images.length) {
    refuse(`The rows of ${quote(list)} differ in length: ${points.length} and ${images.length}.`);
  }
  return mapping(points, images, list, "a two-line array", context);
}

function readOneLine(list: string, context: Context): Factor {
  const images = readRow(list, list, context);
  const { cells } = context;
  if (cells && images.length > 0 && images.length !== cells && !list.startsWith("[")) {
    refuse(`${quote(list)} needs round brackets to be a cycle.`);
  }
  // On a board the highest number has become 0, yet the list still counts from 1.
  const first = images.includes(0) && !itemsOf(list).map(Number).includes(cells!) ? 0 : 1;
  const points = range(images.length, first).map((point) => (point === cells ? 0 : point));
  return mapping(points, images, list, `a one-line list from ${first}`, context);
}

/** One chain of arrows is a cycle. Several give each point's image: `1 > 2, 2 > 1`. */
function readArrows(list: string, context: Context): Factor {
  const chains = list.replace(/\s?[>:]\s?/g, ">").match(/[^\s,;()[\]{}]+/g) ?? [];
  if (chains.some((chain) => !/^[^>]+(>[^>]+)+$/.test(chain))) {
    refuse(`In ${quote(list)}, some points have arrows between them and some do not.`);
  }
  if (chains.length === 1 && !list.includes(":")) return readCycle(list, context);
  const rows = chains.map((chain) => readRow(chain, list, context));
  const points = rows.flatMap((row) => row.slice(0, -1));
  const images = rows.flatMap((row) => row.slice(1));
  return mapping(points, images, list, "arrows from points to their images", context);
}

/** The rows of a list. A column, or a list that is only wrapped over lines, has a single row. */
export function rowsIn(list: string): string[] {
  const split = (marks: RegExp): string[] => list.split(marks).filter((row) => /\d/.test(row));
  const lines = split(/[\n/]/);
  const rows = lines.length > 1 ? lines : split(/[;|]/);
  const items = itemsOf(list);
  const sameDigits = new Set(items.map((item) => [...item].sort().join())).size === 1;
  if (lines.length === 2 && sameDigits) return lines;
  const isWrapped = lines.length > 1 && !list.includes("/") && /^[([{]|,\n/.test(list);
  const repeats = rows.length === 2 && new Set(items.map(Number)).size < items.length;
  const isColumn = items.length === rows.length && (rows.length > 2 || !list.includes("/"));
  return (isColumn || isWrapped) && !repeats ? [list] : rows;
}

/** Reads what stands in one pair of brackets, or in none. */
export function readList(list: string, isCycle: boolean, context: Context): Factor {
  if (/[>:]/.test(list)) return readArrows(list, context);
  const rows = rowsIn(list);
  if (rows.length > 2 && rows.every((row) => itemsOf(row).length === 2)) {
    const pairs = rows.map((row) => readRow(row, list, context));
    const column = (side: number): number[] => pairs.map((pair) => pair[side]!);
    return mapping(column(0), column(1), list, "a table of points and their images", context);
  }
  if (rows.length > 2) refuse(`${quote(list)} has ${rows.length} rows. A two-line array has two.`);
  if (rows.length === 2) return readTwoLine(rows[0]!, rows[1]!, list, context);
  return isCycle ? readCycle(list, context) : readOneLine(list, context);
}
