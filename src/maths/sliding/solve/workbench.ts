import { BLANK, cellOf, columnOf, rowOf, type Board, type Move } from "../board.ts";
import { OUTSIDE, stepsOf } from "../tray.ts";

/** A board being solved by hand: it records its moves, and finished tiles can be pinned down. */
export class Workbench {
  readonly tiles: number[];
  readonly pinned: Uint8Array;
  blank: number;
  readonly #moves: Move[] = [];
  readonly #board: Board;
  readonly #steps: Int16Array;
  /** Room for `sendBlank`, which a large board calls thousands of times. */
  readonly #cameFrom: Int16Array;
  readonly #queue: Int16Array;

  constructor(board: Board) {
    this.tiles = [...board.tiles];
    this.pinned = new Uint8Array(board.tiles.length);
    this.blank = cellOf(board, BLANK);
    this.#board = board;
    this.#steps = stepsOf(board);
    this.#cameFrom = new Int16Array(board.tiles.length).fill(OUTSIDE);
    this.#queue = new Int16Array(board.tiles.length);
  }

  /** The moves made since this was last asked. */
  takeMoves(): string {
    return this.#moves.splice(0).join("");
  }

  /** Moves the blank through these cells, each next to the one before. */
  walk(cells: readonly number[]): void {
    for (const cell of cells) this.#stepTo(cell);
  }

  #stepTo(cell: number): void {
    const { blank, tiles } = this;
    const { cols } = this.#board;
    const step = cell - blank;
    this.#moves.push(step === cols ? "d" : step === -cols ? "u" : step < 0 ? "l" : "r");
    tiles[blank] = tiles[cell]!;
    tiles[cell] = BLANK;
    this.blank = cell;
  }

  /** Takes the blank round the pinned tiles to a cell, or to the nearer of two. */
  sendBlank(one: number, other: number = one): void {
    const { blank, pinned } = this;
    if (blank === one || blank === other) return;
    const steps = this.#steps;
    const cameFrom = this.#cameFrom;
    const queue = this.#queue;
    let length = 1;
    queue[0] = cameFrom[blank] = blank;
    for (let at = 0; at < length; at++) {
      const cell = queue[at]!;
      for (let move = 0; move < 4; move++) {
        const next = steps[4 * cell + move]!;
        if (next === OUTSIDE || pinned[next] || cameFrom[next] !== OUTSIDE) continue;
        cameFrom[next] = cell;
        queue[length++] = next;
        if (next !== one && next !== other) continue;
        this.#retrace(next);
        cameFrom.fill(OUTSIDE);
        return;
      }
    }
    throw new RangeError("The blank is walled in.");
  }

  /** Takes the blank to a cell by the way that the search came. */
  #retrace(cell: number): void {
    const before = this.#cameFrom[cell]!;
    if (before !== this.blank) this.#retrace(before);
    this.#stepTo(cell);
  }

  /** Brings a tile to a cell, by getting the blank in front of it again and again, and pins it. */
  carry(tile: number, target: number): void {
    const board = this.#board;
    let at = this.tiles.indexOf(tile);
    while (at !== target) {
      const from = at;
      this.pinned[from] = 1;
      // The neighbours that are nearer the target: one along the row, one along the column.
      const across = from + Math.sign(columnOf(board, target) - columnOf(board, from));
      const down = from + board.cols * Math.sign(rowOf(board, target) - rowOf(board, from));
      this.sendBlank(across, down);
      this.pinned[from] = 0;
      at = this.blank;
      this.#stepTo(from);
    }
    this.pinned[target] = 1;
  }
}
