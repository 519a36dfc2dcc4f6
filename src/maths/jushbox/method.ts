import { range, sameList, sum } from "../lists.ts";
import { settledHeights } from "./bound.ts";
import {
  type Box,
  CAPACITY,
  type Colour,
  COLUMNS,
  type Move,
  playAll,
  reversed,
  stepsBetween,
  type Task,
} from "./box.ts";
import { bestFirst } from "./search/best-first.ts";
import type { Purpose, Step } from "./steps.ts";

type Search<Answer> = Generator<undefined, Answer | undefined, void>;

const BELOW_TOP = CAPACITY - 1;

/**
 * Solves one stack after another: clear it down to its settled pieces, then fetch the pieces that
 * it needs, from the bottom up. Returns nothing only if the goal cannot be reached, which can
 * happen when there is hardly any room to move.
 */
export function* stackByStack({ start, goal }: Task): Search<Step[]> {
  if (sameList(start, goal)) return [];
  if (!sameList(stuckPieces(start), stuckPieces(goal))) return undefined;
  // A finished stack of six would be a wall, so aim first for the goal with those lowered.
  const lowering = yield* lowerFullStacks(goal);
  const target = playAll(goal, lowering);
  const steps: Step[] = [];
  const floors = start.map(() => 0);
  let box = start;

  function add(purpose: Purpose, moves: Move[]): void {
    if (moves.length > 0) steps.push({ purpose, moves });
    box = playAll(box, moves);
  }

  for (const { stack, level } of placesInOrder(target)) {
    const colour = target[stack]![level] as Colour;
    if (box[stack]![level] !== colour) {
      const fetching = yield* fetch(box, floors, stack, colour);
      if (!fetching) break;
      const [clearing, bringing] = fetching;
      add({ kind: "clear", stack, level }, clearing);
      add({ kind: "fetch", stack, level, colour }, bringing);
    }
    floors[stack] = level + 1;
  }

  // Only crowded boxes have anything left to do. In a crowded row, finished stacks may have to move.
  const unsettled = (now: Box): number => now.join("").length - sum(settledHeights(now, target));
  const rest = yield* bestFirst(box, box.length === COLUMNS ? [0, 0, 0] : floors, unsettled);
  if (!rest) return undefined;
  add({ kind: "squeeze" }, rest);
  add({ kind: "top-up" }, reversed(lowering));
  return steps;
}

/** With fewer than six free places in the whole box, the lowest layers can never be uncovered. */
function stuckPieces(box: Box): Box {
  const free = CAPACITY * box.length - box.join("").length;
  return box.map((stack) => stack.slice(0, Math.max(0, CAPACITY - free)));
}

function* lowerFullStacks(goal: Box): Generator<undefined, Move[], void> {
  const moves: Move[] = [];
  for (let box = goal; ;) {
    const full = box.findIndex((stack) => stack.length === CAPACITY);
    if (full < 0 || box.every((stack) => stack.length >= BELOW_TOP)) return moves;
    const floors = box.map((stack) => Math.min(stack.length, BELOW_TOP));
    const fullCount = (now: Box): number => now.filter((stack) => stack.length === CAPACITY).length;
    const wanted = fullCount(box) - 1;
    const more = (yield* bestFirst(box, floors, (now) => fullCount(now) - wanted))!;
    moves.push(...more);
    box = playAll(box, more);
  }
}

/** Stack by stack, unless some must end up full: then layer by layer, leaving the top layer. */
function placesInOrder(target: Box): { stack: number; level: number }[] {
  const places = target.flatMap((pieces, stack) =>
    range(Math.min(pieces.length, BELOW_TOP)).map((level) => ({ stack, level })),
  );
  const crowded = target.some((stack) => stack.length === CAPACITY);
  return crowded ? places.sort((a, b) => a.level - b.level) : places;
}

/** The moves that clear a stack to its floor, and the moves that then bring a piece of one colour. */
function* fetch(
  box: Box,
  floors: readonly number[],
  stack: number,
  colour: Colour,
): Search<[Move[], Move[]]> {
  const floor = floors[stack]!;
  const spare = (now: Box): number => now[stack]!.length - floor;
  const effort = (now: Box, at: number, level: number): number =>
    now[at]!.length - 1 - level + (at === stack ? 2 : stepsBetween(at, stack));

  // The searches see only heights and the one wanted piece, which keeps them small.
  const blank = (now: Box): Box => now.map((pieces) => "-".repeat(pieces.length));
  const clearing = yield* bestFirst(blank(box), floors, spare);
  if (!clearing) return undefined;
  const cleared = playAll(box, clearing);
  const [nearest] = cleared
    .map((pieces, at) => ({ at, level: pieces.lastIndexOf(colour) }))
    .filter(({ at, level }) => level >= floors[at]!)
    .sort((a, b) => effort(cleared, a.at, a.level) - effort(cleared, b.at, b.level));
  const { at, level } = nearest!;
  const marked = blank(cleared).with(
    at,
    `${"-".repeat(level)}${colour}`.padEnd(cleared[at]!.length, "-"),
  );
  const bringing = yield* bestFirst(marked, floors, (now) => {
    if (now[stack]![floor] === colour) return 0;
    const holder = now.findIndex((pieces) => pieces.includes(colour));
    const inTheWay = holder === stack ? now[stack]!.indexOf(colour) - floor : spare(now);
    return effort(now, holder, now[holder]!.indexOf(colour)) + 2 * inTheWay;
  });
  return bringing && [clearing, bringing];
}
