import { sum } from "#maths/lists.ts";
import { cleanText } from "../text/clean.ts";
import { formatNumber, quote } from "#words/format.ts";
import { InputError } from "../text/input-error.ts";
import { readInteger } from "../text/scalars.ts";
import type { Cell, Edit } from "#maths/counting/stack-table.ts";

export const LIMITS = { pieces: 1000, stacks: 200, capacity: 1000, colours: 1000 } as const;

/** Room for any cell of the largest table, whose corner has 233 digits. */
const DIGIT_LIMIT = 300;

function tidy(text: string): string {
  return cleanText(text)
    .replace(/^[\s;]+/, "")
    .trimEnd()
    .replace(/;$/, "")
    .trimEnd();
}

/** The items of a list. A thousand is the only number within the limits that has a separator. */
function splitList(text: string): string[] {
  return tidy(text)
    .replace(/^[[({](.*)[\])}]$/s, "$1")
    .replace(/(?<!\d)1[, ]000(?!\d)/g, "1000")
    .split(/[\s,;+/]+/)
    .filter(Boolean);
}

function checkListLength(items: readonly string[], what: string, limit: number): void {
  if (items.length === 0) throw new InputError(`The list of ${what} has no numbers in it.`);
  if (items.length > limit) {
    throw new InputError(
      `That lists ${formatNumber(items.length)} ${what}, past the limit of ${formatNumber(limit)}.`,
    );
  }
}

export function readPieces(text: string): number {
  return readInteger(text, "The number of pieces", 0, LIMITS.pieces);
}

export function readStacks(text: string): number {
  return readInteger(text, "The number of stacks", 0, LIMITS.stacks);
}

/** How many pieces there are of each colour: `9,9,9`. */
export function readColours(text: string): number[] {
  const items = splitList(text);
  checkListLength(items, "colours", LIMITS.colours);
  const colours = items.map((item, index) =>
    readInteger(item, `The number of pieces of colour ${index + 1}`, 0, LIMITS.pieces),
  );
  if (sum(colours) > LIMITS.pieces) {
    throw new InputError(
      `The colours add up to ${formatNumber(sum(colours))} pieces, past the limit of ${formatNumber(LIMITS.pieces)}.`,
    );
  }
  return colours;
}

/** One capacity for all the stacks, or one for each. */
export function readCapacities(text: string): number[] {
  const items = splitList(text);
  checkListLength(items, "stacks", LIMITS.stacks);
  if (items.length > 1 && /^[1-9]\d{0,2}(,\d{3})+$/.test(tidy(text))) {
    throw new InputError(
      `As one capacity, ${quote(tidy(text))} is past the limit of ${formatNumber(LIMITS.capacity)}. ` +
        "If it is a capacity for each stack, put a space after each comma.",
    );
  }
  return items.map((item, index) => {
    const what = items.length === 1 ? "The capacity" : `The capacity of stack ${index + 1}`;
    return readInteger(item, what, 0, LIMITS.capacity);
  });
}

/** A cell, pieces first: `27,9` or `N(27, 9)`. */
export function readCell(text: string): Cell {
  const items = splitList(tidy(text).replace(/^N\s*/i, ""));
  if (items.length !== 2) {
    throw new InputError(
      `A cell is its pieces and then its stacks, such as 27,9, and ${quote(tidy(text))} is not.`,
    );
  }
  return {
    pieces: readInteger(items[0]!, "A cell’s number of pieces", 0, LIMITS.pieces),
    stacks: readInteger(items[1]!, "A cell’s number of stacks", 0, LIMITS.stacks),
  };
}

export function writeCell({ pieces, stacks }: Cell): string {
  return `${pieces},${stacks}`;
}

/** What may be written in a cell: any whole number, negative ones included. */
export function readCellValue(text: string): bigint {
  const typed = tidy(text);
  if (!/^[+-]?(\d+|\d{1,3}([, ]\d{3})+)$/.test(typed)) {
    throw new InputError(`A cell holds a whole number, and ${quote(typed)} is not one.`);
  }
  const digits = typed.replace(/\D/g, "").replace(/^0+/, "");
  if (digits.length > DIGIT_LIMIT) {
    throw new InputError(
      `That number has ${formatNumber(digits.length)} digits, past the limit of ${DIGIT_LIMIT}.`,
    );
  }
  return typed.startsWith("-") ? -BigInt(digits) : BigInt(digits);
}

/** Overwritten cells: `0,0=2; 5,3=10`. Of two edits to one cell, the later stands. */
export function readEdits(text: string): Edit[] {
  const edits = new Map<string, Edit>();
  for (const entry of cleanText(text).split(/[;\n]/)) {
    if (entry.trim() === "") continue;
    const sides = entry.split("=");
    if (sides.length !== 2) {
      throw new InputError(
        `Edits look like 0,0=2; 5,3=10, with semicolons between them, and ${quote(entry.trim())} does not.`,
      );
    }
    const cell = readCell(sides[0]!);
    edits.set(writeCell(cell), { ...cell, value: readCellValue(sides[1]!) });
  }
  return [...edits.values()];
}

export function writeEdits(edits: readonly Edit[]): string {
  return edits.map((edit) => `${writeCell(edit)}=${edit.value}`).join(";");
}
