import { cleanText } from "../text/clean.ts";
import { listInWords, plural, quote } from "#words/format.ts";
import { InputError } from "../text/input-error.ts";
import {
  type Box,
  CAPACITY,
  COLOUR_NAMES,
  COLOURS,
  COLUMNS,
  countOf,
  type Move,
  play,
  type Stack,
  whyIllegal,
} from "#maths/jushbox/box.ts";

const EMPTY = /^[-_.0]*$/;

function cellsOf(row: string): string[] {
  // Between tabs or commas, as from a spreadsheet, an empty cell is an empty stack.
  for (const separator of ["\t", ","]) {
    const cells = row.split(separator).map((cell) => cell.trim());
    const isRow = cells.length === COLUMNS || cells.length === COLUMNS * COLUMNS;
    if (isRow && !cells.some((cell) => /[\s,]/.test(cell))) return cells;
  }
  return row.split(/[\s,]+/).filter(Boolean);
}

function readStack(cell: string, index: number): Stack {
  const stack = cell.replace(/^["'“‘]|["'”’]$/g, "").toUpperCase();
  if (EMPTY.test(stack)) return "";
  const stranger = /[^YRB]/u.exec(stack)?.[0];
  if (stranger !== undefined) {
    throw new InputError(
      `Stack ${index + 1}, ${quote(cell)}, has ${quote(stranger)} in it. Write Y, R or B for each piece, bottom first, or - for an empty stack.`,
    );
  }
  if (stack.length > CAPACITY) {
    throw new InputError(
      `Stack ${index + 1} has ${plural(stack.length, "piece")}, and a stack holds at most ${CAPACITY}.`,
    );
  }
  return stack;
}

/** Reads `YYY RRR BBB / …`: three stacks or nine, in rows, in a flat list or in nested lists. */
export function readBox(text: string): Box {
  const lines = cleanText(text)
    .replace(/\][\s,]*\[/g, "\n")
    .replace(/[[\]]/g, "")
    .split(/[\n/;|]/)
    .filter((line) => line.trim() !== "" || line.split("\t").length === COLUMNS);
  const rows = lines.map(cellsOf);
  const box = rows.flat().map(readStack);
  const odd = rows.findIndex((row) => row.length !== COLUMNS);
  if (rows.length > 1 && odd >= 0 && rows.some((row) => row.length > 1)) {
    throw new InputError(
      `Row ${odd + 1} has ${plural(rows[odd]!.length, "stack")}, and needs ${COLUMNS}. Write - for an empty stack.`,
    );
  }
  if (box.length !== COLUMNS && box.length !== COLUMNS * COLUMNS) {
    throw new InputError(
      `That is ${plural(box.length, "stack")}. Give 3 for one row or 9 for the whole box, with - for an empty stack.`,
    );
  }
  return box;
}

/** Reads a goal, which must have the same stacks and the same pieces as the start. */
export function readGoal(text: string, start: Box): Box {
  const goal = readBox(text);
  if (goal.length !== start.length) {
    throw new InputError(`The start has ${start.length} stacks but the goal has ${goal.length}.`);
  }
  const differing = COLOURS.filter((colour) => countOf(colour, start) !== countOf(colour, goal));
  if (differing.length > 0) {
    const counts = (box: Box): string =>
      listInWords(differing.map((colour) => `${countOf(colour, box)} ${COLOUR_NAMES[colour]}`));
    throw new InputError(`The start has ${counts(start)}, but the goal has ${counts(goal)}.`);
  }
  return goal;
}

function digitsOf(word: string): string {
  const digits = word.replaceAll(">", "");
  const isChain = /(^|>)\d>\d>\d/.test(word);
  if (!/^\d+$/.test(digits) || digits.length % 2 === 1 || isChain) {
    throw new InputError(
      `${quote(word)} is not a move. Write each move as two stack numbers, from and then to, such as 12 25.`,
    );
  }
  return digits;
}

/** Reads `12 25 54`, also with arrows or commas, and checks each move as it plays it from `start`. */
export function readMoves(text: string, start: Box): Move[] {
  const words = cleanText(text)
    .replace(/\s+/g, " ")
    .replace(/ ?(?:->|[-→>]|to) ?/gi, ">")
    .split(/[ ,;./()[\]"']+/)
    .filter(Boolean);
  const isSpacedOut = words.length % 2 === 0 && words.every((word) => /^\d$/.test(word));
  const pairs = (isSpacedOut ? words : words.map(digitsOf)).join("").match(/../g) ?? [];
  let box = start;
  return pairs.map((pair, index) => {
    const move = { from: Number(pair[0]) - 1, to: Number(pair[1]) - 1 };
    const fault = whyIllegal(box, move);
    if (fault) throw new InputError(`Move ${index + 1}, ${quote(pair)}, cannot be made. ${fault}`);
    box = play(box, move);
    return move;
  });
}
