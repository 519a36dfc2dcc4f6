import { play, type Mode } from "./moves.ts";
import { PLACES, piecesAt, type Position } from "./position.ts";

/** What a method says to do next. */
export interface Step {
  /** The step's number in Jaap Scherphuis's account of the method. */
  readonly number: number;
  readonly moves: string;
  /** The places to look at. */
  readonly places: readonly number[];
  /** Set on the rules that this notebook adds. */
  readonly added?: true;
}

export interface Method {
  readonly mode: Mode;
  /** The number of its last step. */
  readonly steps: number;
  /** Depends on the position alone, so that a reader who strays is picked up where they are. */
  next(position: Position): Step | undefined;
}

/** Both methods open alike. */
export function openingStep({ turn, top }: Position): Step | undefined {
  if (turn !== 0) {
    const moves = ["L", "LL", "R"][turn - 1]!;
    return { number: 1, moves, places: [] };
  }
  if (top !== "blue") return { number: 2, moves: "/", places: [] };
  return undefined;
}

export function emptyPlaces(position: Position): number[] {
  return PLACES.filter((place) => piecesAt(position, place).length === 0);
}

/** Every step from a position to the end. */
export function followMethod(method: Method, start: Position): Step[] {
  const steps: Step[] = [];
  let position = start;
  for (let step = method.next(position); step; step = method.next(position)) {
    steps.push(step);
    position = play(position, step.moves, method.mode);
  }
  return steps;
}

/** Enough moves to hold any method's whole solution. */
const LOOK_BACK = 400;

/**
 * The step that a reader is in after playing some moves, and how many of its moves they have made.
 * Wherever they have strayed from the method, it begins again from what they did.
 */
export function stepInProgress(
  method: Method,
  start: Position,
  moves: string,
): { step: Step; made: number } | undefined {
  let at = Math.max(0, LOOK_BACK * (Math.floor(moves.length / LOOK_BACK) - 1));
  let position = play(start, moves.slice(0, at), method.mode);
  for (;;) {
    const step = method.next(position);
    const wanted = step?.moves ?? "";
    let made = 0;
    while (made < wanted.length && wanted[made] === moves[at + made]) made++;
    const isComplete = step !== undefined && made === wanted.length;
    if (!isComplete && at + made === moves.length) return step && { step, made };
    const taken = moves.slice(at, at + made + (isComplete ? 0 : 1));
    position = play(position, taken, method.mode);
    at += taken.length;
  }
}
