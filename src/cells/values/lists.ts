import type { Message } from "#words/message.ts";
import { fault } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { spend } from "../meter.ts";
import { add, subtract } from "./numbers.ts";
import {
  keyOf,
  sameValue,
  SORTS,
  Thing,
  weightOf,
  writeValue,
  wrongSort,
  type Value,
  type Whole,
} from "./value.ts";

/** Hands out items one at a time, and then `undefined`. */
export interface Cursor {
  next(): Value | undefined;
}

/** Whatever `for` can run through. Only a List holds its items. */
export abstract class Collection extends Thing {
  abstract get size(): Whole;
  abstract cursor(): Cursor;
  abstract has(value: Value): boolean;
  /** Counting from 0, in the cursor's order. */
  abstract at(index: Whole): Value;

  get sort(): Message {
    return SORTS.list;
  }

  get weight(): number {
    return 8;
  }

  /** Whether its items have no order. */
  get isSet(): boolean {
    return false;
  }

  listed(): List {
    if (this.size > LIMITS.length) throw fault("length", { limit: LIMITS.length });
    const list = new ListMaker();
    const cursor = this.cursor();
    for (let item = cursor.next(); item !== undefined; item = cursor.next()) list.add(item);
    return list.result();
  }

  override key(): string {
    const list = this.listed();
    spend(10 * list.size);
    return keyOf(list) as string;
  }

  override equals(other: Thing): boolean {
    if (!(other instanceof Collection) || this.size !== other.size) return false;
    return other.isSet ? other.equals(this) : super.equals(other);
  }
}

class ListCursor implements Cursor {
  readonly #items: readonly Value[];
  #index = 0;

  constructor(items: readonly Value[]) {
    this.#items = items;
  }

  next(): Value | undefined {
    return this.#index < this.#items.length ? this.#items[this.#index++] : undefined;
  }
}

export class List extends Collection {
  readonly items: readonly Value[];
  readonly #weight: number;
  /** Lists within lists, which are written and compared by recursion. */
  readonly nesting: number;

  constructor(items: readonly Value[]) {
    super();
    let [weight, nesting] = [8, 0];
    for (const item of items) {
      weight += typeof item === "number" ? 1 : weightOf(item);
      if (item instanceof List && item.nesting > nesting) nesting = item.nesting;
    }
    spend(4 + items.length);
    if (weight > LIMITS.memory || nesting >= LIMITS.nesting) throw fault("memory");
    this.items = items;
    this.#weight = weight;
    this.nesting = nesting + 1;
  }

  get size(): number {
    return this.items.length;
  }

  override get weight(): number {
    return this.#weight;
  }

  cursor(): Cursor {
    return new ListCursor(this.items);
  }

  has(value: Value): boolean {
    spend(this.items.length);
    return this.items.some((item) => sameValue(item, value));
  }

  at(index: Whole): Value {
    return this.items[Number(index)]!;
  }

  override listed(): List {
    return this;
  }

  override key(): string {
    return `[${this.items.map(keyOf).join()}]`;
  }

  write(): string {
    return `[${this.items.map(writeValue).join(", ")}]`;
  }
}

/** Pairs of a value and how often it came. It is a list that is drawn as a table. */
export class Tally extends List {}

export class ListMaker {
  readonly items: Value[] = [];
  weight = 0;

  add(item: Value): void {
    if (this.items.push(item) > LIMITS.length) throw fault("length", { limit: LIMITS.length });
    this.weight += typeof item === "number" ? 1 : weightOf(item);
    if (this.weight > LIMITS.memory) throw fault("memory");
  }

  result(): List {
    // The list answers for the items from now on.
    this.weight = 0;
    return new List(this.items);
  }
}

/** A cursor over small whole numbers. */
export class Counter implements Cursor {
  at: number;
  readonly last: number;

  constructor(first: number, last: number) {
    this.at = first;
    this.last = last;
  }

  next(): number | undefined {
    return this.at <= this.last ? this.at++ : undefined;
  }
}

const LONGEST_WRITTEN = 100;

export class Range extends Collection {
  readonly #first: Whole;
  readonly #last: Whole;

  constructor(first: Whole, last: Whole) {
    super();
    this.#first = first;
    this.#last = last;
  }

  get size(): Whole {
    return this.#last < this.#first ? 0 : (add(subtract(this.#last, this.#first), 1) as Whole);
  }

  override get weight(): number {
    // A short one is written out, so it weighs what that list would.
    const { size } = this;
    return (
      (size <= LONGEST_WRITTEN ? Number(size) : 0) +
      4 +
      weightOf(this.#first) +
      weightOf(this.#last)
    );
  }

  cursor(): Cursor {
    const [first, last] = [this.#first, this.#last];
    if (typeof first === "number" && typeof last === "number") return new Counter(first, last);
    let index = 0;
    return { next: () => (index < this.size ? this.at(index++) : undefined) };
  }

  has(value: Value): boolean {
    const isWhole = typeof value === "number" || typeof value === "bigint";
    return isWhole && value >= this.#first && value <= this.#last;
  }

  at(index: Whole): Value {
    return add(this.#first, index);
  }

  write(): string {
    const isShort = this.size <= LONGEST_WRITTEN && typeof this.#last === "number";
    return isShort ? this.listed().write() : `${this.#first}..${this.#last}`;
  }
}

export function asCollection(value: Value): Collection {
  if (value instanceof Collection) return value;
  throw wrongSort(SORTS.list, value);
}

export const itemsOf = (value: Value): readonly Value[] => asCollection(value).listed().items;
