import { buildChain } from "#maths/group/chain.ts";
import { POINT_LIMIT } from "#maths/group/images.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { cycleTypeOf } from "#maths/permutation/order.ts";
import { msg } from "#words/message.ts";
import { fault } from "../faults.ts";
import { LIMITS } from "../limits.ts";
import { spend } from "../meter.ts";
import { Generated, Symmetric } from "../values/groups.ts";
import { Collection, itemsOf, List } from "../values/lists.ts";
import { asPerm, cycleOf, Perm } from "../values/permutations.ts";
import { asCount, wrongSort, type Value, type Whole } from "../values/value.ts";
import type { Library } from "./built-in.ts";
import { lcm } from "./lists.ts";

const LARGEST_SYMMETRIC = 1000;

// Shared by every call, since these run once for each member of a group.
const seen = new Uint8Array(LIMITS.point + 1);
const lengths = new Uint16Array(LIMITS.point);

/** Puts the lengths of the cycles, without fixed points, in `lengths`, and says how many there are. */
function measureCycles({ images }: Perm): number {
  spend(images.length);
  let count = 0;
  for (let point = 0; point < images.length; point++) seen[point] = 0;
  for (let start = 0; start < images.length; start++) {
    if (seen[start] === 1) continue;
    let length = 1;
    for (let point = images[start]!; point !== start; point = images[point]!) {
      seen[point] = 1;
      length++;
    }
    if (length > 1) lengths[count++] = length;
  }
  return count;
}

export function switchesIn(perm: Perm): number {
  let switches = 0;
  for (let index = measureCycles(perm) - 1; index >= 0; index--) switches += lengths[index]! - 1;
  return switches;
}

function orderOf(value: Value): Whole {
  if (value instanceof Collection && !(value instanceof List)) return value.size;
  const count = measureCycles(asPerm(value));
  let order: Whole = count > 0 ? lengths[0]! : 1;
  for (let index = 1; index < count; index++) order = lcm(order, lengths[index]!);
  return order;
}

/** Comparing every pair beats a merge sort on a short row. */
export function inversionsInRow(row: readonly number[]): number {
  spend(row.length * Math.min(row.length >> 2, 60));
  if (row.length > 200) return countInversions(row);
  let count = 0;
  for (let a = 1; a < row.length; a++) for (let b = 0; b < a; b++) count += +(row[b]! > row[a]!);
  return count;
}

function inversionsIn(value: Value): number {
  if (!(value instanceof Collection)) return inversionsInRow(asPerm(value).images);
  const most = Number.MAX_SAFE_INTEGER;
  return inversionsInRow(itemsOf(value).map((item) => asCount(item, -most, most)));
}

function fromRow(value: Value): Perm {
  const items = itemsOf(value);
  const row = items.map((item) => asCount(item, 1, Math.min(items.length, LIMITS.point)));
  if (new Set(row).size < row.length) throw wrongSort(msg("a list with no number twice"), value);
  return new Perm([0, ...row]);
}

function* generate(list: Value): Generator<undefined, Generated, void> {
  const moves = list instanceof Perm ? [list] : itemsOf(list).map(asPerm);
  const points = [...new Set(moves.flatMap((move) => move.cycles().flat()))].sort((a, b) => a - b);
  if (points.length > POINT_LIMIT || moves.length > POINT_LIMIT) {
    throw fault("group-size", { limit: POINT_LIMIT });
  }
  const places = moves.map((move) => points.map((point) => points.indexOf(move.imageOf(point))));
  if (points.length === 0)
    return new Generated(moves, points, { degree: 0, levels: [], order: 1n });
  const building = buildChain(places);
  for (;;) {
    spend(200 + ((points.length * points.length * points.length) >> 2));
    const step = building.next();
    if (step.done) return new Generated(moves, points, step.value);
    yield;
  }
}

export const PERMUTATIONS: Library = {
  sign: { inputs: 1, run: (p) => (switchesIn(asPerm(p)) % 2 === 0 ? 1 : -1) },
  switches: { inputs: 1, run: (p) => switchesIn(asPerm(p)) },
  order: { inputs: 1, run: orderOf },
  cycleType: { inputs: 1, run: (p) => new List(cycleTypeOf(asPerm(p).cycles())) },
  inversions: { inputs: 1, run: inversionsIn },
  cycle: { inputs: 1, run: (points) => cycleOf(itemsOf(points)) },
  permutation: { inputs: 1, run: fromRow },
  S: { inputs: 1, run: (n) => new Symmetric(asCount(n, 0, LARGEST_SYMMETRIC), false) },
  A: { inputs: 1, run: (n) => new Symmetric(asCount(n, 0, LARGEST_SYMMETRIC), true) },
  group: { job: generate },
};
