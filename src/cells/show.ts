// Values as plain data that a view can draw, cut down to what is worth drawing.
import type { Position } from "#maths/bognar/position.ts";
import type { Box } from "#maths/jushbox/box.ts";
import type { Cycle } from "#maths/permutation/permutation.ts";
import type { Board } from "#maths/sliding/board.ts";
import { shortened } from "#words/quote.ts";
import { Chart } from "./library/plot.ts";
import { Fields } from "./values/fields.ts";
import { Collection, itemsOf, List, Range, Tally } from "./values/lists.ts";
import { approximate, Fraction, isExact } from "./values/numbers.ts";
import { Perm } from "./values/permutations.ts";
import { BognarValue, BoardValue, BoxValue } from "./values/positions.ts";
import { weightOf, writeValue, type Value } from "./values/value.ts";

export interface ShownSeries {
  readonly label: string;
  /** `x` is missing where it is no number. The texts are exact. */
  readonly points: readonly { x?: number; y: number; xText: string; yText: string }[];
}

export type Shown =
  | {
      readonly sort: "number";
      readonly top: string;
      readonly bottom?: string;
      readonly near?: number;
    }
  | { readonly sort: "text"; readonly text: string }
  | { readonly sort: "permutation"; readonly cycles: readonly Cycle[] }
  | { readonly sort: "board"; readonly board: Board }
  | { readonly sort: "jushbox"; readonly box: Box }
  | { readonly sort: "bognar"; readonly position: Position }
  /** `size` counts those that are left out too. */
  | { readonly sort: "list"; readonly items: readonly Shown[]; readonly size: string }
  | {
      readonly sort: "table" | "tally" | "fields";
      readonly rows: readonly Shown[][];
      readonly size: string;
    }
  /** `across` names the x axis. Without it, x is the place in the list. */
  | { readonly sort: "chart"; readonly series: readonly ShownSeries[]; readonly across?: string };

const MOST_ITEMS = 60;
const MOST_COLUMNS = 30;
/** What one line may draw. A small number costs 1, and a picture a good deal more. */
const ROOM = 1500;
const PICTURE = 120;
const LONGEST_TEXT = 100_000;

/** As `writeValue`, but ending in … past a length that no attribute or message should have. */
export function writeShort(value: Value, most: number = LONGEST_TEXT): string {
  if (value instanceof Chart) {
    const lists = value.series.map(({ list }) => list);
    return writeShort(lists.length === 1 ? lists[0]! : new List(lists), most);
  }
  if (!(value instanceof List)) return shortened(writeValue(value), most);
  let text = "";
  for (const item of value.items) {
    text += (text && ", ") + writeShort(item, Math.max(1, most - text.length));
    if (text.length > most) break;
  }
  return shortened(`[${text}]`, most);
}

/** Shows values until its room has run out. */
class Sketcher {
  #room = ROOM;

  #some<Item>(size: number | bigint, one: (index: number) => Item): Item[] {
    const items: Item[] = [];
    while (items.length < size && items.length < MOST_ITEMS && this.#room > 0) {
      items.push(one(items.length));
    }
    return items;
  }

  show(value: Value, isOutermost: boolean = false): Shown {
    if (value instanceof Collection) return this.#collection(value, isOutermost);
    const isPicture = [BoardValue, BoxValue, BognarValue].some((sort) => value instanceof sort);
    this.#room -= weightOf(value) + (isPicture ? PICTURE : 0);
    if (value instanceof Fraction) {
      return {
        sort: "number",
        top: `${value.top}`,
        bottom: `${value.bottom}`,
        near: approximate(value),
      };
    }
    if (isExact(value)) return { sort: "number", top: String(value) };
    if (value instanceof Perm && value.weight < ROOM)
      return { sort: "permutation", cycles: value.cycles() };
    if (value instanceof BoardValue) {
      return { sort: "board", board: { rows: value.rows, cols: value.cols, tiles: value.tiles } };
    }
    if (value instanceof BoxValue) return { sort: "jushbox", box: value.box };
    if (value instanceof BognarValue) return { sort: "bognar", position: value.position };
    if (value instanceof Chart && isOutermost) return showChart(value);
    if (value instanceof Fields && isOutermost) {
      this.#room = ROOM;
      const rows = [...value.byName].map(([name, field]) => [this.show(name), this.show(field)]);
      return { sort: "fields", rows, size: String(rows.length) };
    }
    return {
      sort: "text",
      text: shortened(typeof value === "string" ? value : writeShort(value, ROOM), ROOM),
    };
  }

  #collection(value: Collection, isOutermost: boolean): Shown {
    this.#room--;
    const size = String(value.size);
    const rows = value instanceof List && isOutermost ? value.items : [];
    const [first] = rows;
    const width = first instanceof List || first instanceof Range ? first.size : 0;
    const isRow = (row: Value): boolean => row instanceof Collection && row.size === width;
    if (
      width > 1 &&
      width <= MOST_COLUMNS &&
      rows.every(isRow) &&
      (value instanceof Tally || rows.length > 1)
    ) {
      const cells = (index: number): Shown[] =>
        itemsOf(rows[index]!).map((item) => this.show(item));
      return {
        sort: value instanceof Tally ? "tally" : "table",
        rows: this.#some(rows.length, cells),
        size,
      };
    }
    return {
      sort: "list",
      items: this.#some(value.size, (index) => this.show(value.at(index))),
      size,
    };
  }
}

function showChart({ series }: Chart): Shown {
  return {
    sort: "chart",
    across: series[0]!.across,
    series: series.map(({ text, points }) => ({
      label: text,
      points: points.map(([x, y]) => ({
        x: isExact(x) ? approximate(x) : undefined,
        y: approximate(y),
        xText: writeShort(x, 200),
        yText: weightOf(y) < 50 ? writeValue(y) : `≈ ${approximate(y)}`,
      })),
    })),
  };
}

export function show(value: Value): Shown {
  return new Sketcher().show(value, true);
}
