import type { Colour, Move } from "./box.ts";

/** What a leg of the article's solutions is for. */
export type Remark = "park" | "fetch" | "empties" | "home" | "mirror";

export type Purpose =
  /** One piece after another goes the same way. */
  | { kind: "trip"; remark?: Remark }
  | { kind: "again"; row: number }
  | { kind: "clear"; stack: number; level: number }
  | { kind: "fetch"; stack: number; level: number; colour: Colour }
  | { kind: "squeeze" | "top-up" };

/** A few moves with one purpose. */
export interface Step {
  purpose: Purpose;
  moves: Move[];
}

export function movesOf(steps: readonly Step[]): Move[] {
  return steps.flatMap((step) => step.moves);
}

function sameMove(a: Move, b: Move | undefined): boolean {
  return a.from === b?.from && a.to === b.to;
}

function shareStack(a: Move, b: Move): boolean {
  return [a.from, a.to].some((stack) => stack === b.from || stack === b.to);
}

/**
 * The same solution in an order that is easier to follow. Moves that share no stack can change
 * places, so repeats are brought together, and otherwise the action stays where it was.
 */
export function tidy(moves: readonly Move[]): Move[] {
  const left = [...moves];
  const done: Move[] = [];
  while (left.length > 0) {
    const last = done.at(-1);
    const ready = left.filter((move, at) => !left.slice(0, at).some((m) => shareStack(m, move)));
    const next =
      ready.find((move) => sameMove(move, last)) ??
      ready.find((move) => move.from === last?.to) ??
      ready.find((move) => last && shareStack(move, last)) ??
      ready[0]!;
    done.push(...left.splice(left.indexOf(next), 1));
  }
  return done;
}

/** One step for each run of pieces that go the same way, one or two moves each. */
export function inSteps(moves: readonly Move[]): Step[] {
  const steps: Step[] = [];
  for (let at = 0; at < moves.length;) {
    const [first, second] = [moves[at]!, moves[at + 1]];
    const period = second?.from === first.to && second.to !== first.from ? 2 : 1;
    const way = moves.slice(at, at + period);
    let end = at + period;
    while (way.every((move, index) => sameMove(move, moves[end + index]))) end += period;
    const run = moves.slice(at, end);
    steps.push({ purpose: { kind: "trip" }, moves: run });
    at = end;
  }
  return steps;
}
