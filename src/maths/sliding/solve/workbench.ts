import { BLANK, cellOf, columnOf, MOVES, rowOf, type Board } from "../board.ts";
import { OUTSIDE, stepsOf } from "../tray.ts";

/** A board being solved by hand: it records its moves, and finished tiles can be pinned down. */
export class Workbench {
  readonly tiles: number[];
  readonly pinned: Uint8Array;
  blank: number;
  #moves: string = "";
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
    const moves = this.#moves;
    this.#moves = "";
    return moves;
  }

  /** Moves the blank through these cells, each next to the one before. */
  walk(cells: readonly number[]): void {
    for (const cell of cells) {
      let move = 0;
      while (move < 3 && this.#steps[4 * this.blank + move] !== cell) move++;
      this.#moves += MOVES[move]!;
      this.tiles[this.blank] = this.tiles[cell]!;
      this.tiles[cell] = BLANK;
      this.blank = cell;
    }
  }

  /** Takes the blank round the pinned tiles to the nearest cell that is wanted. */
  sendBlank(wanted: (cell: number) => boolean): void {
    const { blank, pinned } = this;
    if (wanted(blank)) return;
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
        if (wanted(next)) {
          const path = [next];
          for (let back = cell; back !== blank; back = cameFrom[back]!) path.push(back);
          while (length > 0) cameFrom[queue[--length]!] = OUTSIDE;
          return this.walk(path.reverse());
        }
        cameFrom[next] = cell;
        queue[length++] = next;
      }
    }
    throw new RangeError("The blank is walled in.");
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
      this.sendBlank((cell) => cell === across || cell === down);
      this.pinned[from] = 0;
      at = this.blank;
      this.walk([from]);
    }
    this.pinned[target] = 1;
  }
}
