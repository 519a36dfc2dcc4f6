import { range } from "#maths/lists.ts";
import { formatNumber } from "#words/format.ts";
import { refuse } from "../text/input-error.ts";
import type { ComposeOrder, Permutation } from "#maths/permutation/permutation.ts";
import { itemsOf, POINT_LIMIT, readList, rowsIn, type Context } from "./lists.ts";
import { checkNotTwoLine, parse } from "./parse.ts";
import { inActingOrder, multiply, type Term } from "./products.ts";
import { tidy } from "./tidy.ts";
import { LIST, tokensOf } from "./tokens.ts";

export type { Term };

export interface ReadingOptions {
  /** How products other than `∘` are worked. Left to right by default. */
  readonly compose?: ComposeOrder;
  /** On a board, its number of cells: the blank's names then mean 0, and larger points are refused. */
  readonly cells?: number;
}

export interface PermutationReading {
  readonly permutation: Permutation;
  /** The outermost factors as written, left to right. A plain cycle has `cycle`. */
  readonly factors: readonly Term[];
  /** The same factors in the order they act. */
  readonly acting: readonly Term[];
  /** From 1, or from 0 if 0 is named, up to the highest point named. */
  readonly points: readonly number[];
  /** Sentences that say how anything unusual was read. */
  readonly notes: string[];
}

/** Digits run together only when no cycle has a separator, and never in a program's output. */
function runsTogether(tokens: readonly string[]): boolean {
  const cycles = tokens.filter((token) => /^\(./s.test(token) && rowsIn(token).length < 2);
  if (cycles.some((cycle) => itemsOf(cycle).length > 1 || cycle.includes(","))) return false;
  if (
    tokens.some(
      (token, index) =>
        /^(permutation|cycle)$/i.test(token) && /^\( ?\d+ ?\)$/.test(tokens[index + 1] ?? ""),
    )
  )
    return false;
  const numbers = cycles.flatMap(itemsOf);
  // Somebody who lists the points that stay put may have gone on past 9.
  const doubt = numbers.find(
    (number) => number.length === 2 && numbers.slice(0, 99).includes(number[0]!),
  );
  if (doubt) {
    refuse(
      `“(${doubt})” could be one point, or be read digit by digit. Leave out the points that stay put.`,
    );
  }
  return true;
}

/** Reads a permutation in any of the forms of docs/notation.md. */
export function readPermutation(typed: string, options: ReadingOptions = {}): PermutationReading {
  const { compose = "left-to-right", cells } = options;
  const notes: string[] = [];
  const text = tidy(typed, notes);
  if (!text)
    refuse("There is no permutation here yet. Write cycles like (1 2 3)(4 5), or () for none.");
  const tokens = tokensOf(text);
  const context: Context = { cells, notes, named: new Set(), runTogether: runsTogether(tokens) };
  const isBare = /\d/.test(text) && !/[()[\]{}^]/.test(text);
  const factors: Term[] = isBare
    ? [{ ...readList(text, false, context), sign: "" }]
    : parse(tokens, compose, context);
  if (/[)\]}]\n[([{]/.test(text) && tokens.every((token) => LIST.test(token))) {
    checkNotTwoLine(tokens, factors, compose, context);
  }
  // SymPy counts from 0 even when 0 stays put.
  const first = context.named.has(0) || /\b(permutation|cycle) ?\( ?\d/i.test(text) ? 0 : 1;
  const count = Math.max(first - 1, ...context.named) + 1 - first;
  if (count > POINT_LIMIT) {
    refuse(`Counting from 0, that is past the limit of ${formatNumber(POINT_LIMIT)} points.`);
  }
  const { cycle = [] } = factors[0]!;
  // A Python tuple, or a textbook's one-line form, looks just like a cycle through every point.
  if (factors.length === 1 && count > 2 && cycle.length === count && cycle[0] !== first) {
    notes.push("Round brackets make a cycle. For a one-line list, use square ones.");
  }
  const acting = inActingOrder(factors, compose);
  return {
    permutation: multiply(acting),
    factors,
    acting,
    points: range(count, first),
    notes: [...new Set(notes)].slice(0, 5),
  };
}
