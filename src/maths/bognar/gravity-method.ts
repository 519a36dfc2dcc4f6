import { cyclesOf, type Cycle } from "../permutation/permutation.ts";
import { layoutsAt } from "./layouts.ts";
import { play } from "./moves.ts";
import { isHome, isSolved, piecesAt, PLACES, SOLVED, type Position } from "./position.ts";
import { emptyPlaces, followMethod, openingStep, type Method, type Step } from "./step.ts";

interface FillingRule {
  readonly place: number;
  readonly moves: string;
  readonly added?: true;
}

/**
 * Step 3: the first rule whose place is empty applies. Scherphuis's four fill the single holes.
 * The last four are ours, for the layouts in which only double holes are empty.
 */
export const FILLING_RULES: readonly FillingRule[] = [
  { place: 1, moves: "LLRR" },
  { place: 7, moves: "/RRLL/" },
  { place: 4, moves: "RLLR" },
  { place: 8, moves: "/RLLR/" },
  { place: 3, moves: "LR", added: true },
  { place: 5, moves: "RL", added: true },
  { place: 2, moves: "LLRR", added: true },
  { place: 6, moves: "RRLL", added: true },
];

/** Steps 4 to 9, by Jaap Scherphuis: each sequence is repeated until its places are right. */
export const SEQUENCES = [
  { number: 4, places: [3], moves: "R/R/RL/R/R" },
  { number: 5, places: [7], moves: "R/RL/L/LR/" },
  { number: 6, places: [1, 5], moves: "LL/LL/LR" },
  { number: 7, places: [4], moves: "R/RR/RL/L/LL/LR/" },
  { number: 8, places: [2], moves: "L/LR/R/RL/" },
  { number: 9, places: [6, 8], moves: "/L/LL/L/RLL/R/LR" },
] as const;

/** What one of the sequences does: the piece in each place of a cycle goes to the next. */
export function effectOf(moves: string): Cycle[] {
  const after = play(SOLVED, moves, "gravity");
  return cyclesOf(new Map(PLACES.map((place) => [piecesAt(after, place)[0]!, place])));
}

export function fillingStep(position: Position): Step | undefined {
  const empty = emptyPlaces(position);
  const rule = FILLING_RULES.find(({ place }) => empty.includes(place));
  if (!rule) return undefined;
  const { place, ...rest } = rule;
  return { ...rest, number: 3, places: [place] };
}

function placingStep(position: Position): Step {
  const { number, places, moves } = SEQUENCES.find(({ places }) => !isHome(position, places[0]))!;
  return { number, moves, places };
}

export const GRAVITY_METHOD: Method = {
  mode: "gravity",
  steps: SEQUENCES.at(-1)!.number,
  next(position) {
    if (isSolved(position)) return undefined;
    return openingStep(position) ?? fillingStep(position) ?? placingStep(position);
  },
};

/** The moves of step 3, for a lined-up layout with blue on top. */
export function fillingMoves(layout: Position): string[] {
  return followMethod({ ...GRAVITY_METHOD, next: fillingStep }, layout).map(({ moves }) => moves);
}

/** The layouts with an empty place to which none of the article's filling rules applies. */
export function missedLayouts(): Position[] {
  return layoutsAt(0).filter((layout) => fillingStep(layout)?.added);
}
