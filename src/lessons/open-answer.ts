import { sortOf } from "#cells/sort.ts";
import { MARKING_STEPS, readFormula, type Formula } from "#cells/evaluate.ts";
import { Collection, itemsOf, List } from "#cells/values/lists.ts";
import { permOf } from "#cells/values/permutations.ts";
import { writeValue, type Value } from "#cells/values/value.ts";
import {
  ANSWER_STEPS,
  bare,
  checkPowers,
  numberFrom,
  readArithmetic,
  spaced,
  type Reading,
} from "#exercises/arithmetic.ts";
import type { ComposeOrder } from "#maths/permutation/permutation.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { attempt } from "#readers/text/attempt.ts";
import { enclosed, splitOutside } from "#readers/text/brackets.ts";
import { cleanText } from "#readers/text/clean.ts";
import { InputError } from "#readers/text/input-error.ts";
import type { LeftOut } from "#readers/text/left-out.ts";
import { plainNumerals, thousandsMark } from "#readers/text/numerals.ts";
import { quote } from "#words/quote.ts";
import { refusal } from "./faults.ts";

/* Reads what a pupil or a teacher gives as an open answer. Each throws an InputError. */

export const OPEN_FORMS = ["number", "formula", "list", "set", "permutation"] as const;
export type OpenForm = (typeof OPEN_FORMS)[number];

export const LONGEST_ANSWER = 400;
/** Of a list's items, and of the values at which a formula is tried. */
const MOST_VALUES = 200;
/** Of a set’s items, before those that repeat are dropped. */
const MOST_REPEATS = 50_000;

/** The faults that a formula may have at one of its values, and not at the rest. */
const UNDEFINED = ["by-zero", "out-of-range"];

/** All that reading an answer depends on. None of it tells the key. */
export interface Shape {
  readonly form: OpenForm | "choices" | "words";
  /** The lesson's, which says whether 2,375 is thousands. */
  readonly lang?: string;
  /** Where a formula is tried: `n in 0..12, k in 0..n`. */
  readonly range?: string;
  /** Whether a number must be given as itself, with nothing left to work out. */
  readonly isDigits?: boolean;
  /** Whether the items of a list or a set are permutations, and not numbers. */
  readonly ofPermutations?: boolean;
  /** For the products in a key. */
  readonly compose?: ComposeOrder;
}

/** Anything in the language of cells. */
export function readExpression(text: string, { lang }: Shape, names: string[] = []): Formula {
  return readFormula(plainNumerals(text, thousandsMark(lang)), { names });
}

/** The letters of a formula, and each set of values that they take. */
export function readRange({ range = "" }: Shape): {
  names: string[];
  points: Record<string, Value>[];
} {
  const clauses = splitOutside(cleanText(range).replace(/\bfor\b/g, ","), /[,;]/);
  const names = clauses.map((clause) => /^(\p{L}+)(?: in\b| ?∈)/u.exec(clause)?.[1] ?? "");
  if (!names[0] || names.includes("")) throw refusal("bad-range");
  const rows = limited(readFormula(`[[${names}] for ${clauses.join(" for ")}]`).value());
  if (rows.length === 0) throw refusal("bad-range");
  const pointOf = (row: Value): Record<string, Value> =>
    Object.fromEntries(itemsOf(row).map((value, at) => [names[at], value]));
  return { names, points: rows.map(pointOf) };
}

function limited(list: Value, limit: number = MOST_VALUES): readonly Value[] {
  if ((list as Collection).size > limit) throw refusal("too-many-values", { limit });
  return itemsOf(list);
}

class Reader {
  readonly #shape: Shape;
  readonly #isKey: boolean;
  readonly leftOut: LeftOut = [];

  constructor(shape: Shape, isKey: boolean) {
    this.#shape = shape;
    this.#isKey = isKey;
  }

  #formula(text: string, names?: string[]): Formula {
    if (this.#isKey) return readExpression(bare(text), this.#shape, names);
    return readArithmetic(text, thousandsMark(this.#shape.lang), names);
  }

  #value(formula: Formula, given: Record<string, Value> = {}, share: number = 1): Value {
    const steps = Math.floor((this.#isKey ? MARKING_STEPS : ANSWER_STEPS) / share);
    return formula.value(given, { compose: this.#shape.compose, steps });
  }

  /** What a key comes to as an expression, if it is one. */
  #worked(text: string): Value | undefined {
    if (!this.#isKey) return undefined;
    const work = (): Value => this.#value(readExpression(text, this.#shape));
    // With a definition or a `for`, it can be nothing else.
    return /=.*\n|\bfor\b/.test(text) ? work() : attempt(work);
  }

  number(text: string): Reading {
    const formula = this.#formula(text);
    const reading = numberFrom(text, formula, this.#value(formula));
    const isUnworked = formula.reading.includes("/")
      ? reading.shown !== spaced(writeValue(reading.value))
      : !formula.isPlain;
    if (this.#shape.isDigits && !this.#isKey && isUnworked) throw refusal("work-it-out");
    return reading;
  }

  formula(text: string): Reading {
    const { names, points } = readRange(this.#shape);
    const formula = this.#formula(text, names);
    checkPowers(text);
    const share = this.#isKey ? points.length : 1;
    const valueAt = (point: Record<string, Value>): Value => {
      try {
        return this.#value(formula, point, share);
      } catch (error) {
        if (!(error instanceof InputError) || !UNDEFINED.includes(error.code)) throw error;
        const where = names.map((name) => `${name} = ${writeValue(point[name]!)}`);
        throw refusal("at-value", { where, cause: error.words });
      }
    };
    const values = points.map((point) => numberFrom(text, formula, valueAt(point)).value);
    return { value: new List(values), shown: spaced(formula.reading), plain: formula.reading };
  }

  permutation(text: string): Reading {
    let value = this.#worked(text);
    if (value === undefined || sortOf(value) !== "permutation") {
      const { permutation, factors } = readPermutation(bare(text), {
        compose: this.#shape.compose,
        leftOut: this.leftOut,
      });
      // A row that starts with 1 is as likely a cycle with no brackets.
      if (/^\s*1[\s,]+\d[\d\s,]*$/.test(text) && !text.includes("\n"))
        throw refusal("row-or-cycle");
      // A product left as it is might be the question itself.
      const points = factors.flatMap(({ cycle }) => cycle ?? []);
      const isProduct = factors.some(({ made, cycle }) => made || (!cycle && factors[1]));
      if (!this.#isKey && (isProduct || new Set(points).size < points.length))
        throw refusal("multiply-out");
      value = permOf(permutation);
    }
    return { value, shown: writeValue(value), plain: writeValue(value) };
  }

  /** In `10, 100, 1,000` and `0,5, 1,5`, some commas may be within numbers. */
  #checkParted(list: string): void {
    const within = thousandsMark(this.#shape.lang) === "," ? /\d+,\d{3}\b/ : /\d+,\d+/;
    const outer = list.replace(/\([^()]*\)/g, "()");
    const [text] = (outer.includes(", ") ? within : /\d+[, ]0\d\d\b/).exec(outer) ?? [];
    if (text) throw refusal("one-item-or-two", { text: quote(text) });
  }

  #items(typed: string): readonly Value[] {
    const worked = this.#worked(typed);
    const { ofPermutations } = this.#shape;
    const isMisread = ofPermutations && /\(\d\d+\)/.test(typed) && !/\p{L}/u.test(typed);
    if (worked instanceof Collection && !isMisread) return limited(worked, MOST_REPEATS);
    const text = bare(typed)
      .replace(/\$|\\(?=[{}])/g, "")
      .trim()
      .replace(/^∅$/, "");
    // One pair of brackets round the whole, unless it is a cycle's.
    const isWrapped = (ofPermutations ? /^[[{]/ : /^[[{(]/).test(text);
    const inner = (isWrapped ? enclosed(text) : undefined) ?? text;
    const isRow = !ofPermutations && /^-?[\d./]+(\s+-?[\d./]+)+$/.test(inner.trim());
    const mark = isRow ? /\s/ : inner.includes(";") ? /[;\n]/ : /[,\n]/;
    if (!ofPermutations && !inner.includes(";")) this.#checkParted(inner);
    const parted = inner
      .replace(/(#.*)|,?\s(and|or|y|і|та|або)\s|,?\s*(\.{3}|…)$/g, (_, note) => note ?? ", ")
      .replace(/(?<=^|[,;=] *)(?:±|\+\/?-) *([\d./]+)/g, "$1, -$1");
    const items = splitOutside(parted, mark);
    // A product of switches is written just as one permutation is.
    if (ofPermutations && !this.#isKey && inner === text && !items[1] && /\)\s*\(/.test(text))
      throw refusal("one-or-several");
    return items.map((item) => (ofPermutations ? this.permutation(item) : this.number(item)).value);
  }

  list(text: string): Reading {
    const items = this.#items(text);
    const sort = this.#shape.ofPermutations ? "permutation" : "number";
    const stranger = items.find((item) => sortOf(item) !== sort);
    if (stranger !== undefined) throw refusal("odd-item", { text: quote(writeValue(stranger)) });
    const written = items.map(writeValue);
    const isSet = this.#shape.form === "set";
    const kept = isSet
      ? [...new Map(written.map((own, at) => [own, items[at]!]))]
          .sort(([a], [b]) => a.length - b.length || (a < b ? -1 : 1))
          .map(([, item]) => item)
      : items;
    const value = new List(kept);
    const shown = spaced(limited(value).map(writeValue).join(", "));
    return { value, shown: isSet ? `{${shown}}` : `[${shown}]`, plain: writeValue(value) };
  }
}

function read(shape: Shape, text: string, isKey: boolean): Reading {
  const { form } = shape as { form: OpenForm };
  const reader = new Reader(shape, isKey);
  const reading = reader[form === "set" ? "list" : form](text);
  return reader.leftOut[0] ? { ...reading, leftOut: reader.leftOut } : reading;
}

/** A pupil's answer. A formula's value is the list of its values, and a set's is in a fixed order. */
export function readAnswer(shape: Shape, text: string): Reading {
  if (text.length > LONGEST_ANSWER)
    throw refusal("answer-too-long", { length: text.length, limit: LONGEST_ANSWER });
  return read(shape, text, false);
}

/** A teacher's, which may use the whole language of cells. */
export function readKey(shape: Shape, text: string): Reading {
  return read(shape, text, true);
}

/** The shape of the answers that are like `example`, whose own form counts if none is given. */
export function shapeLike(shape: Omit<Shape, "form">, example: string, given?: OpenForm): Shape {
  const isList = example[0] === "[" || splitOutside(example, /[,;]/).length > 1;
  // As arithmetic, (123)(45) would be 5535.
  if (/^[[{]?(\s*\(\d*\)[,;]?)+\s*[\]}]?$/.test(example)) {
    const form = given ?? (example[0] === "{" ? "set" : isList ? "list" : "permutation");
    return { ...shape, form, ofPermutations: form === "list" || form === "set" };
  }
  const guesses: OpenForm[] =
    example[0] === "{" ? ["set"] : isList ? ["number", "list"] : ["number", "permutation", "list"];
  const shapes = (given ? [given] : guesses).flatMap((form): Shape | Shape[] =>
    form === "list" || form === "set"
      ? [
          { ...shape, form },
          { ...shape, form, ofPermutations: true },
        ]
      : { ...shape, form },
  );
  return (shapes[1] && shapes.find((own) => attempt(() => readKey(own, example)))) ?? shapes[0]!;
}
