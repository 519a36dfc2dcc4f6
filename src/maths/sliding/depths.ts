import { range } from "../lists.ts";
import type { Job } from "../search/job.ts";
import { BLANK, cellOf, type Board } from "./board.ts";
import { DEPTHS_CELL_LIMIT } from "./depths-limit.ts";
import { ReadingOrders } from "./reading-order.ts";
import { OUTSIDE, stepsOf, upright, uprightViews } from "./tray.ts";

const BOARDS_WORTH_A_PAUSE = 1000;

/** The boards at one distance from the goal. They are written out only when asked for. */
export interface BoardLayer {
  readonly length: number;
  at(index: number): Board;
}

/** Breadth-first search from the goal: a layer for each distance, with pauses between. */
export function* slidingLayers(goal: Board): Generator<BoardLayer | undefined, void, void> {
  if (goal.tiles.length > DEPTHS_CELL_LIMIT)
    throw new RangeError(`Cell limit: ${DEPTHS_CELL_LIMIT}`);
  const search = new Search(goal);
  for (let start = 0; start < search.found;) {
    const first = start;
    start = search.found;
    yield { length: start - first, at: (index) => search.boardAt(first + index) };
    yield* search.nextLayer();
  }
}

/** How many boards lie at each distance from the goal. */
export function* slidingDepths(goal: Board): Job<number[]> {
  const counts: number[] = [];
  for (const layer of slidingLayers(goal)) {
    if (layer) counts.push(layer.length);
    yield layer && [...counts];
  }
  return counts;
}

/**
 * A board is `16 * rank + blank`: the rank of its tiles' reading order, and the blank's cell.
 * The tiles' names make no difference to the counts, so the goal's order is given rank 0.
 * Each layer is queued in order of the blank's cell, so one slide can be made on a whole run of boards.
 */
class Search {
  found: number = 1;
  readonly #goal: Board;
  readonly #orders: ReadingOrders;
  readonly #steps: Int16Array;
  readonly #queue: Int32Array;
  /** For each rank, one bit for each cell that the blank has been seen in. */
  readonly #seen: Uint16Array;
  /** The last layer's boards with the blank in a cell run from its entry to the next cell's. */
  #runs: number[];

  constructor(goal: Board) {
    const home = uprightViews(goal)[0]![cellOf(goal, BLANK)]!;
    this.#goal = goal;
    this.#orders = new ReadingOrders(goal.tiles.length - 1);
    this.#steps = stepsOf(upright(goal));
    // At most half of all boards can be reached, except on the two smallest trays.
    this.#queue = new Int32Array(((this.#orders.count * goal.tiles.length) >> 1) + 2);
    this.#seen = new Uint16Array(this.#orders.count);
    this.#queue[0] = home;
    this.#seen[0] = 1 << home;
    this.#runs = range(goal.tiles.length + 1).map((cell) => (cell > home ? 1 : 0));
  }

  boardAt(index: number): Board {
    const goal = this.#goal;
    const view = uprightViews(goal)[0]!;
    const names = view
      .map((_, cell) => goal.tiles[view.indexOf(cell)]!)
      .filter((tile) => tile !== BLANK);
    const order = this.#orders.orderOf(this.#queue[index]! >> 4).map((tile) => names[tile]!);
    const tiles = order.toSpliced(this.#queue[index]! & 15, 0, BLANK);
    return { ...goal, tiles: view.map((cell) => tiles[cell]!) };
  }

  *nextLayer(): Generator<undefined, void> {
    const runs = [this.found];
    for (const cell of range(this.#goal.tiles.length)) {
      for (const blank of this.#steps.subarray(4 * cell, 4 * cell + 4)) {
        if (blank !== OUTSIDE) this.#slideAll(blank, cell);
      }
      runs.push(this.found);
      if (runs[cell + 1]! - runs[cell]! > BOARDS_WORTH_A_PAUSE) yield;
    }
    this.#runs = runs;
  }

  /** Takes the blank to `cell` on each board of the last layer that has it at `blank`. */
  #slideAll(blank: number, cell: number): void {
    const orders = this.#orders;
    const queue = this.#queue;
    const seen = this.#seen;
    const from = cell < blank ? cell : cell - 1;
    const to = cell < blank ? blank - 1 : blank;
    const stop = this.#runs[blank + 1]!;
    let found = this.found;
    for (let index = this.#runs[blank]!; index < stop; index++) {
      const rank = orders.carried(queue[index]! >> 4, from, to);
      // Always written and only sometimes kept, since a branch here cannot be predicted.
      const cells = seen[rank]!;
      seen[rank] = cells | (1 << cell);
      queue[found] = (rank << 4) | cell;
      found += (~cells >> cell) & 1;
    }
    this.found = found;
  }
}
