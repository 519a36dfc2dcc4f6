import type { Chain } from "./chain.ts";
import type { Images } from "./images.ts";
import { buildNumbering, type Numbering } from "./numbering.ts";
import { stepsOf, tidied, undoing, type Metric, type Step, type Word } from "./word.ts";

export const SEARCH_LIMIT = 4_000_000;

/** How many look-ups make one slice of work. */
const SLICE = 200_000;
/** Added to the mark of a position in the layer that is still being found. */
const FRESH = 4;

/** Breadth-first search of a whole group, which can be left and taken up again. */
export class DepthSearch {
  /** Positions by depth. The last entry is still growing until the search is `done`. */
  readonly counts: number[] = [1];
  readonly #moves: readonly Images[];
  readonly #steps: readonly Step[];
  readonly #powers: boolean;
  readonly #numbering: Numbering;
  /** By code: 0 if unseen, or else 1 + depth mod 3, which is enough to tell neighbours apart. */
  readonly #marks: Uint8Array;
  readonly #queue: Int32Array;
  #head = 0;
  #tail = 1;
  #layerEnd = 0;
  #depth = -1;

  constructor(chain: Chain, moves: readonly Images[], metric: Metric, numbering: Numbering) {
    this.#moves = moves;
    this.#steps = searchSteps(moves, metric);
    this.#powers = metric === "power";
    this.#numbering = numbering;
    this.#marks = new Uint8Array(numbering.size);
    this.#marks[0] = FRESH + 1;
    this.#queue = new Int32Array(Number(chain.order));
  }

  get done(): boolean {
    return this.#tail === this.#queue.length;
  }

  /** Does a few milliseconds of the search. */
  advance(): void {
    for (let left = Math.ceil(SLICE / this.#steps.length); left > 0 && !this.done;) {
      if (this.#head === this.#layerEnd) this.#closeLayer();
      const end = Math.min(this.#layerEnd, this.#head + left);
      left -= end - this.#head;
      this.#expand(end);
      if (this.#tail > this.#layerEnd) this.counts[this.#depth + 1] = this.#tail - this.#layerEnd;
    }
  }

  #closeLayer(): void {
    const marks = this.#marks;
    const queue = this.#queue;
    const tail = this.#tail;
    let at = this.#head;
    // A large layer is put in order, so that it meets the tables and the marks a row at a time.
    if (tail - at > marks.length / 100) {
      for (let code = 0; at < tail; code++) if (marks[code]! > FRESH) queue[at++] = code;
    }
    for (at = this.#head; at < tail; at++) marks[queue[at]!]! &= ~FRESH;
    this.#layerEnd = tail;
    this.#depth++;
  }

  #expand(end: number): void {
    const { shift, cosets, inner } = this.#numbering;
    const marks = this.#marks;
    const queue = this.#queue;
    const powers = this.#powers;
    const width = this.#steps.length;
    const mask = (1 << shift) - 1;
    const mark = FRESH + 1 + ((this.#depth + 1) % 3);
    let tail = this.#tail;
    for (let head = this.#head; head < end; head++) {
      for (let step = 0; step < width; step++) {
        let code = queue[head]!;
        // Powers go on round the move's cycle, as far as the next position that is no deeper.
        do {
          const moved = cosets[(code >> shift) * width + step]!;
          code = (moved & ~mask) | inner[((moved & mask) << shift) | (code & mask)]!;
          if (marks[code] === 0) {
            marks[code] = mark;
            queue[tail++] = code;
          }
        } while (powers && marks[code] === mark);
      }
    }
    this.#head = end;
    this.#tail = tail;
  }

  #after(code: number, step: number): number {
    const { shift, cosets, inner } = this.#numbering;
    const mask = (1 << shift) - 1;
    const moved = cosets[(code >> shift) * this.#steps.length + step]!;
    return (moved & ~mask) | inner[((moved & mask) << shift) | (code & mask)]!;
  }

  /** One of the positions at a depth that has been reached, as a shortest word for it. */
  wordAtDepth(depth: number, index: number): Word {
    const first = this.counts.slice(0, depth).reduce((sum, count) => sum + count, 0);
    return this.#retrace(this.#queue[first + (index % this.counts[depth]!)]!);
  }

  /** A shortest word for a member of the group, once the search is done. */
  wordFor(position: Images): Word {
    return this.#retrace(this.#numbering.codeOf(position));
  }

  #retrace(start: number): Word {
    const home: number[] = [];
    for (let code = start; code !== 0;) {
      const nearer = 1 + (((this.#marks[code]! & ~FRESH) + 1) % 3);
      for (const [step, { letter }] of this.#steps.entries()) {
        let [next, power] = [this.#after(code, step), 1];
        for (; this.#powers && next !== code && this.#marks[next] !== nearer; power++) {
          next = this.#after(next, step);
        }
        if (this.#marks[next] !== nearer) continue;
        while (power-- > 0) home.push(letter);
        code = next;
        break;
      }
    }
    return tidied(this.#moves, undoing(home));
  }
}

/** An inverse is a power, so the power metric has no need of it. */
function searchSteps(moves: readonly Images[], metric: Metric): Step[] {
  return stepsOf(moves).filter(({ letter }) => metric === "step" || letter >= 0);
}

/** The group must have no more than `SEARCH_LIMIT` positions. */
export function* startSearch(
  chain: Chain,
  moves: readonly Images[],
  metric: Metric,
): Generator<undefined, DepthSearch, void> {
  const steps = searchSteps(moves, metric).map(({ images }) => images);
  return new DepthSearch(chain, moves, metric, yield* buildNumbering(chain, steps));
}
