import { firstStuck, type Chain } from "#maths/group/chain.ts";
import { identity, isEven, times } from "#maths/group/images.ts";
import { range } from "#maths/lists.ts";
import { msg, type Message } from "#words/message.ts";
import { spend } from "../meter.ts";
import { Collection, type Cursor } from "./lists.ts";
import { divide, whole } from "./numbers.ts";
import { factorialOf } from "./operators.ts";
import { cycleOf, Perm } from "./permutations.ts";
import { keyOf, type Thing, type Value, type Whole } from "./value.ts";

const SORT = msg("a set of permutations");

/** A set of permutations that is counted and searched without being listed. */
abstract class Group extends Collection {
  abstract generators(): readonly Perm[];

  override get sort(): Message {
    return SORT;
  }

  override get isSet(): boolean {
    return true;
  }

  override key(): string {
    return `{${this.listed().items.map(keyOf).sort().join()}}`;
  }

  override equals(other: Thing): boolean {
    if (!(other instanceof Collection) || other.size !== this.size) return false;
    const members = other instanceof Group ? this.generators() : this.listed().items;
    return members.every((member) => other.has(member));
  }
}

/** Steps to the next row in dictionary order, from `first` on. It returns the switches made, or 0. */
export function nextRow(row: number[], first: number): number {
  let pivot = row.length - 2;
  while (pivot >= first && row[pivot]! > row[pivot + 1]!) pivot--;
  if (pivot < first) return 0;
  let larger = row.length - 1;
  while (row[larger]! < row[pivot]!) larger--;
  let switches = 0;
  for (let a = pivot, b = larger; a < b; b = row.length - switches) {
    const held = row[a]!;
    row[a++] = row[b]!;
    row[b] = held;
    switches++;
  }
  return switches;
}

/** The order of 1 to `n` that comes at `index` in the dictionary, counting from 0. */
export function rowAt(n: number, index: bigint): number[] {
  spend(20 * n + ((n * n) >> 2));
  const choices: number[] = [];
  for (let left = 1n, rest = index; left <= n; rest /= left++) choices.push(Number(rest % left));
  const unused = range(n, 1);
  return choices.reverse().map((choice) => unused.splice(choice, 1)[0]!);
}

/** All the permutations of 1 to n, or the even ones, in dictionary order. */
export class Symmetric extends Group {
  readonly #n: number;
  readonly #even: boolean;
  readonly size: Whole;

  constructor(n: number, even: boolean) {
    super();
    this.#n = n;
    this.#even = even;
    this.size = divide(factorialOf(n), even && n > 1 ? 2 : 1) as Whole;
  }

  override get weight(): number {
    return 8 + (this.#n >> 2);
  }

  generators(): Perm[] {
    const start = this.#even ? [1, 2] : [1];
    const others = range(Math.max(0, this.#n - start.length), start.length + 1);
    return others.map((point) => cycleOf([...start, point]));
  }

  cursor(): Cursor {
    // Pushed, since the engine copies an array that never had gaps several times as fast.
    const row: number[] = [];
    while (row.length <= this.#n) row.push(row.length);
    let [isDone, switches] = [false, 0];
    return {
      next: () => {
        if (isDone) return undefined;
        const member = new Perm(row.slice());
        do {
          const made = nextRow(row, 1);
          isDone = made === 0;
          switches = (switches + made) & 1;
        } while (this.#even && switches === 1 && !isDone);
        return member;
      },
    };
  }

  has(value: Value): boolean {
    if (!(value instanceof Perm) || value.imageOf(0) !== 0) return false;
    spend(2 * value.weight);
    return value.images.length <= this.#n + 1 && (!this.#even || isEven(value.images));
  }

  at(index: Whole): Perm {
    const at = (place: bigint): Perm => new Perm([0, ...rowAt(this.#n, place)]);
    if (!this.#even) return at(BigInt(index));
    // The dictionary's rows come in pairs that differ by one switch.
    const member = at(2n * BigInt(index));
    return isEven(member.images) ? member : at(2n * BigInt(index) + 1n);
  }

  write(): string {
    return `${this.#even ? "A" : "S"}(${this.#n})`;
  }
}

/** All that some permutations can make. The chain's places stand for `points`, the ones that move. */
export class Generated extends Group {
  readonly #moves: readonly Perm[];
  readonly #points: readonly number[];
  readonly #chain: Chain;
  readonly size: Whole;

  constructor(moves: readonly Perm[], points: readonly number[], chain: Chain) {
    super();
    this.#moves = moves;
    this.#points = points;
    this.#chain = chain;
    this.size = whole(chain.order);
  }

  override get weight(): number {
    const places = this.#chain.levels.reduce((sum, { orbit }) => sum + orbit.length, 0);
    return this.#moves.reduce((sum, move) => sum + move.weight, 30 + 60 * places);
  }

  generators(): readonly Perm[] {
    return this.#moves;
  }

  cursor(): Cursor {
    let index = 0;
    return { next: () => (index < this.size ? this.at(index++) : undefined) };
  }

  has(value: Value): boolean {
    if (!(value instanceof Perm)) return false;
    const points = this.#points;
    spend(points.length * (points.length + 20));
    if (!value.cycles().every((cycle) => cycle.every((point) => points.includes(point))))
      return false;
    const places = points.map((point) => points.indexOf(value.imageOf(point)));
    return firstStuck(this.#chain, places) === undefined;
  }

  at(index: Whole): Perm {
    const { degree, levels } = this.#chain;
    spend(levels.length * (20 + degree));
    let places = identity(degree);
    let rest = BigInt(index);
    for (const { orbit, there } of levels.toReversed()) {
      const choices = BigInt(orbit.length);
      places = times(places, there[orbit[Number(rest % choices)]!]!);
      rest /= choices;
    }
    const images = range((this.#points.at(-1) ?? 0) + 1);
    this.#points.forEach((point, place) => (images[point] = this.#points[places[place]!]!));
    return new Perm(images);
  }

  write(): string {
    return `group(${this.#moves.map((move) => move.write()).join(", ") || "()"})`;
  }
}
