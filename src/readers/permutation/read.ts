import { range } from "#maths/lists.ts";
import { isLetter } from "#maths/permutation/letters.ts";
import type { ComposeOrder, Permutation } from "#maths/permutation/permutation.ts";
import { quote } from "#words/quote.ts";
import { say, type Message } from "#words/message.ts";
import type { LeftOut } from "../text/left-out.ts";
import { checkNotArrays, checkNotTwoLine } from "./doubts.ts";
import { inActingOrder, multiply, type Term } from "./factors.ts";
import { fault } from "./faults.ts";
import { readList, rowsIn } from "./lists.ts";
import { withNamesMarked } from "./names.ts";
import { parse } from "./parse.ts";
import { itemsOf, POINT_LIMIT, type Context } from "./points.ts";
import { tidy, withoutStops } from "./tidy.ts";
import { withoutTitles } from "./titles.ts";
import { LIST, tokensOf } from "./tokens.ts";

const MOST_REMARKS = 5;

export interface ReadingOptions {
  /** How products other than `∘` are worked. Left to right by default. */
  readonly compose?: ComposeOrder;
  /** On a board, its number of cells: the blank's names then mean 0, and larger points are refused. */
  readonly cells?: number;
  /** Whether a single letter may be a point. */
  readonly letters?: boolean;
  /** Permutations that the text may call by name. */
  readonly names?: ReadonlyMap<string, Permutation>;
  readonly leftOut?: LeftOut;
}

export interface PermutationReading {
  readonly permutation: Permutation;
  /** The outermost factors as written, left to right. A plain cycle has `cycle`. */
  readonly factors: readonly Term[];
  /** The same factors in the order they act. */
  readonly acting: readonly Term[];
  /** From 1, or from 0 if 0 is named, up to the highest number named, and then any letters. */
  readonly points: readonly number[];
  /** Sentences that say how anything unusual was read. */
  readonly remarks: readonly Message[];
}

/** Digits run together only when no cycle has a separator, and never in a program's output. */
function runsTogether(tokens: readonly string[]): boolean {
  const isSeparated = (cycle: string): boolean => cycle.includes(",") || itemsOf(cycle).length > 1;
  const cycles = tokens.filter((token) => /^\(./s.test(token) && rowsIn(token).length < 2);
  const isSized = (token: string, index: number): boolean =>
    /^(permutation|cycle)$/i.test(token) && /^\( ?\d+ ?\)$/.test(tokens[index + 1] ?? "");
  if (cycles.some(isSeparated) || tokens.some(isSized)) return false;
  const numbers = cycles.flatMap(itemsOf);
  // Somebody who lists the points that stay put may have gone on past 9.
  const doubt = numbers.find(
    (number) => /^\d\d$/.test(number) && numbers.slice(0, 99).includes(number[0]!),
  );
  if (doubt) throw fault("digits-or-point", { list: quote(`(${doubt})`) });
  return true;
}

function pointsOf(named: ReadonlySet<number>, fromZero: boolean): number[] {
  const all = [...named];
  const first = fromZero || named.has(0) ? 0 : 1;
  const count = Math.max(first - 1, ...all.filter((point) => !isLetter(point))) + 1 - first;
  if (count > POINT_LIMIT) throw fault("too-many-from-zero", { limit: POINT_LIMIT });
  return range(count, first).concat(all.filter(isLetter).sort((a, b) => a - b));
}

/** The first few remarks, each made once. */
function briefly(remarks: readonly Message[]): Message[] {
  const said = new Map(remarks.slice(0, 50).map((remark) => [say(remark), remark]));
  return [...said.values()].slice(0, MOST_REMARKS);
}

/** Reads a permutation in any of the forms of docs/teaching/notation.md. */
export function readPermutation(typed: string, options: ReadingOptions = {}): PermutationReading {
  const { compose = "left-to-right", names, letters, leftOut = [] } = options;
  const remarks: Message[] = [];
  const tidied = tidy(typed, leftOut);
  const titled = withoutTitles(names ? withNamesMarked(tidied, names) : tidied, leftOut);
  const text = withoutStops(titled);
  if (!text) throw fault("no-permutation");
  const isBare = (letters ? /[\d\n/>]/ : /\d/).test(text) && !/[()[\]{}^⟨]/.test(text);
  const tokens = isBare ? [] : tokensOf(text);
  const context: Context = {
    ...options,
    remarks,
    named: new Set(),
    runTogether: runsTogether(tokens),
  };
  if (!isBare) checkNotArrays(text);
  const factors: Term[] = isBare
    ? [{ ...readList(text, false, context), sign: "" }]
    : parse(tokens, compose, context);
  if (/[)\]}]\n[([{]/.test(text) && tokens.every((token) => LIST.test(token))) {
    checkNotTwoLine(tokens, factors, compose, context);
  }
  // SymPy counts from 0 even when 0 stays put.
  const points = pointsOf(context.named, /\b(permutation|cycle) ?\( ?\d/i.test(text));
  const acting = inActingOrder(factors, compose);
  return {
    permutation: multiply(acting),
    factors,
    acting,
    points,
    remarks: briefly(remarks),
  };
}
