import { fault } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { spend } from "../meter.ts";
import { itemsOf, List } from "../values/lists.ts";
import { isExact } from "../values/numbers.ts";
import { entryWeight, keyOf, weightOf, type Key, type Value } from "../values/value.ts";
import type { Search } from "./built-in.ts";

/** Breadth first. Only the keys of past layers are kept. */
export class Depths implements Search {
  readonly #seen = new Set<Key>();
  readonly #counts: number[] = [];
  #layer: Value[] = [];
  #coming: Value[] = [];
  weight = 0;

  constructor(start: Value) {
    // A list of numbers or of lists is one position, such as a stack of pancakes.
    const isPosition = (item: Value): boolean =>
      typeof item === "object" && !isExact(item) && !(item instanceof List);
    const isSeveral = start instanceof List && start.size > 0 && start.items.every(isPosition);
    this.add(isSeveral ? start : new List([start]));
  }

  next(): Value | undefined {
    if (this.#layer.length === 0 && this.#coming.length > 0) {
      [this.#layer, this.#coming] = [this.#coming, []];
      this.#counts.push(this.#layer.length);
    }
    const position = this.#layer.pop();
    if (position !== undefined) this.weight -= weightOf(position);
    return position;
  }

  add(neighbours: Value): void {
    for (const position of itemsOf(neighbours)) {
      const key = keyOf(position);
      const known = this.#seen.size;
      spend(10);
      if (this.#seen.add(key).size === known) continue;
      if (known === LIMITS.length) throw fault("positions", { limit: LIMITS.length });
      this.#coming.push(position);
      this.weight += entryWeight(key) + weightOf(position);
    }
  }

  result(): List {
    return new List(this.#counts);
  }
}
