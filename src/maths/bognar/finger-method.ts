import { graphOf } from "./depths.ts";
import { positionsOf } from "./layouts.ts";
import { isHome, isSolved, SOLVED, type Position } from "./position.ts";
import { descend } from "./solve.ts";
import { emptyPlaces, openingStep, type Method, type Step } from "./step.ts";
import { sweep, type Frontier } from "./sweep.ts";

/**
 * Stages 4 to 7. Jaap Scherphuis gives their aims and leaves the moves to the solver, so here a
 * search finds the fewest turns that reach each aim with the earlier ones restored.
 */
const STAGES = [
  { number: 4, places: [1, 7] },
  { number: 5, places: [3, 5] },
  { number: 6, places: [4, 8] },
  { number: 7, places: [2, 6] },
] as const;

const searches = new Map<number, Frontier[]>();

function movesToFinish(stage: number, position: Position): string {
  if (!searches.has(stage)) {
    const done = STAGES.flatMap(({ number, places }) => (number <= stage ? places : []));
    const goals = positionsOf(SOLVED).filter((goal) => done.every((piece) => isHome(goal, piece)));
    searches.set(stage, [...sweep(graphOf("fingers"), goals, "backwards")]);
  }
  return descend(position, searches.get(stage)!, "fingers");
}

function fillingStep(position: Position): Step | undefined {
  const places = emptyPlaces(position);
  if (places.length === 0) return undefined;
  return { number: 3, places, moves: movesToFinish(3, position) };
}

function placingStep(position: Position): Step {
  const isAway = (piece: number): boolean => !isHome(position, piece);
  const { number, places } = STAGES.find((stage) => stage.places.some(isAway))!;
  return { number, places, moves: movesToFinish(number, position) };
}

export const FINGER_METHOD: Method = {
  mode: "fingers",
  steps: STAGES.at(-1)!.number,
  next(position) {
    if (isSolved(position)) return undefined;
    return openingStep(position) ?? fillingStep(position) ?? placingStep(position);
  },
};
