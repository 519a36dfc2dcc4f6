import { sum } from "../../lists.ts";
import type { Chain } from "../chain.ts";
import { undone, type Rope, type Route } from "./route.ts";

/**
 * For each choice of a stabiliser chain, the shortest word yet seen that takes it back
 * (Minkwitz's method). Any position is then solved a point at a time.
 */
export class RouteTable {
  /** By point, then by place: sends that place's counter to the point, and fixes earlier points. */
  readonly #rows: (Route | undefined)[][];
  /** The choices that have a word, in no order. */
  readonly filled: (readonly [point: number, place: number])[] = [];
  readonly size: number;
  readonly #scratch: Uint8Array;

  constructor({ degree, levels }: Chain) {
    this.#rows = Array.from({ length: degree }, () => new Array<undefined>(degree));
    this.#scratch = new Uint8Array(degree);
    this.size = sum(levels.map(({ orbit }) => orbit.length - 1));
  }

  get isFull(): boolean {
    return this.filled.length === this.size;
  }

  at(point: number, place: number): Route | undefined {
    return this.#rows[point]![place];
  }

  wants(point: number, place: number, length: number): boolean {
    return length < (this.at(point, place)?.length ?? Infinity);
  }

  #keep(point: number, place: number, route: Route): void {
    if (!this.at(point, place)) this.filled.push([point, place]);
    this.#rows[point]![place] = route;
  }

  /** Keeps a product wherever it beats an entry, and tries what is left of it on later points. */
  offer(factors: readonly Route[], limit: number): void {
    this.#follow(factors, limit, true);
  }

  /** Goes on from a product to the start, unless that needs a missing entry or passes `limit`. */
  finish(factors: readonly Route[], limit: number): Route | undefined {
    return this.#follow(factors, limit, false);
  }

  /** Nearly every product comes to nothing, so it is worked in place until it is wanted. */
  #follow(factors: readonly Route[], limit: number, keeping: boolean): Route | undefined {
    const images = this.#scratch;
    const parts: Rope[] = [];
    let length = 0;
    function append(route: Route, from: number): void {
      for (let at = from; at < images.length; at++) images[at] = route.images[images[at]!]!;
      parts.push(route.rope);
      length += route.length;
    }
    const soFar = (): Route => ({ images: images.slice(), rope: { parts: [...parts] }, length });

    for (let point = 0; point < images.length; point++) images[point] = point;
    for (const factor of factors) append(factor, 0);
    for (let point = 0; point < images.length; point++) {
      const place = images[point]!;
      if (place === point) continue;
      const known = this.at(point, place);
      if (keeping) {
        const source = images.indexOf(point);
        if (this.wants(point, source, length)) this.#keep(point, source, soFar());
        if (this.wants(point, place, length)) this.#keep(point, place, undone(soFar()));
      }
      if (!known || length + known.length > limit) return undefined;
      append(known, point);
    }
    return keeping ? undefined : soFar();
  }
}
