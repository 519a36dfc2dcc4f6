import { range } from "../lists.ts";
import { type Box, COLUMNS, columnOf, type Move, rowOf, type Task } from "./box.ts";
import { inColumns, inLayers, startingBox } from "./objectives.ts";
import { movesOf, type Remark, type Step } from "./steps.ts";
import { disguise } from "./symmetry.ts";

/**
 * The solutions on Jaap Scherphuis's Jushbox page. A leg takes some pieces, one at a time, along a
 * way of stacks. Stacks 1 to 3 are the row in hand, and 4 to 6 are borrowed from the next row.
 */
type Leg = readonly [pieces: number, way: string, remark?: Remark];

const SWAP: Leg[] = [
  [3, "23", "empties"],
  [3, "12", "home"],
  [3, "321"],
];
const SWAP_MIRRORED: Leg[] = [
  [3, "21", "mirror"],
  [3, "32"],
  [3, "123"],
];

// prettier-ignore
const SOLUTIONS: { goal: (stackCount: number) => Box; row: Leg[]; box: Leg[] }[] = [
  { goal: (count) => inColumns("RYB", count), row: SWAP, box: SWAP },
  {
    goal: (count) => inColumns("RBY", count),
    row: [...SWAP, ...SWAP_MIRRORED],
    box: [[1, "25", "park"], [2, "21"], [3, "32"], [2, "12"], [3, "123"], [2, "21"], [1, "521", "fetch"]],
  },
  {
    goal: (count) => inColumns("BRY", count),
    // The page has one piece in the fifth leg, where two are needed.
    row: [[1, "32"], [1, "123"], [1, "23"], [2, "12"], [2, "321"], [2, "21"], [2, "32"], [3, "123"], [2, "21"]],
    box: [[1, "25", "park"], [3, "32"], [3, "123"], [3, "21"], [1, "52", "fetch"]],
  },
  {
    goal: (count) => inLayers("YRB", count),
    // The page has an extra second leg, onto a stack that is full.
    row: [[3, "23"], [1, "12"], [2, "32"], [1, "12"], [4, "321"], [2, "23"], [1, "123"], [1, "12"]],
    box: [[1, "36", "park"], [3, "23"], [1, "12"], [2, "32"], [1, "12"], [3, "321"], [2, "23"], [1, "12"], [1, "63", "fetch"]],
  },
];

function movesAlong([pieces, way]: Leg): Move[] {
  const stops = [...way].map((digit) => Number(digit) - 1);
  const trip = stops.slice(1).map((to, index) => ({ from: stops[index]!, to }));
  return range(pieces).flatMap(() => trip);
}

/** The same moves in another row, borrowing from the middle row, or for that one from the last. */
function inRow(moves: readonly Move[], row: number): Move[] {
  const spare = row === 1 ? 2 : 1;
  const shift = (stack: number): number => (rowOf(stack) ? spare : row) * COLUMNS + columnOf(stack);
  return moves.map(({ from, to }) => ({ from: shift(from), to: shift(to) }));
}

/** The article's solution of a task, in whatever disguise, if it gives one. */
export function articleSteps(task: Task): Step[] | undefined {
  const count = task.start.length;
  for (const solution of SOLUTIONS) {
    const found = disguise({ start: startingBox(count), goal: solution.goal(count) }, task);
    if (!found) continue;
    const legs = count === COLUMNS ? solution.row : solution.box;
    const steps = legs.map((leg): Step => {
      const moves = found.carry(movesAlong(leg));
      const remark = found.backwards ? undefined : leg[2];
      return { purpose: { kind: "trip", remark }, moves };
    });
    if (found.backwards) steps.reverse();
    if (count === COLUMNS) return steps;
    const again = (row: number): Step => ({
      purpose: { kind: "again", row },
      moves: found.carry(inRow(legs.flatMap(movesAlong), row)),
    });
    return [...steps, again(1), again(2)];
  }
  return undefined;
}

export function articleLength(task: Task): number | undefined {
  const steps = articleSteps(task);
  return steps && movesOf(steps).length;
}
