import { inverse, parityOf, type Parity } from "#maths/permutation/permutation.ts";
import { pick, type Random } from "#maths/random.ts";
import { orderedBoard } from "#maths/sliding/board.ts";
import { analyse, boardOf, permutationOf, type Analysis } from "#maths/sliding/parity.ts";
import {
  between,
  drawPuzzle,
  drawUntil,
  FOUR_BY_FOUR,
  LARGE,
  SMALL,
  unusualGoal,
  usualGoal,
  type Puzzle,
} from "../draw.ts";
import type { Kind, Maker } from "../kind.ts";

export interface SolvableProblem extends Puzzle {
  readonly shownAs: "board" | "cycles";
}

/** What somebody finds who reads every bracket from right to left. */
export function readBackwards({ board, goal }: Puzzle): Analysis {
  return analyse(boardOf(inverse(permutationOf(board, goal)), goal), goal);
}

function oneCycle(random: Random): Puzzle {
  const goal = usualGoal(SMALL, random);
  return drawPuzzle(goal, [between(3, 5, random)], pick(["home", "away"], random), random);
}

function severalCycles(random: Random): Puzzle {
  const lengths = [between(3, 5, random), ...pick([[2], [3], [4], [2, 2], [3, 2]], random)];
  return drawPuzzle(usualGoal(LARGE, random), lengths, "away", random);
}

/** Either verdict with the blank on either colour, so that neither number gives the answer away. */
function allFourCases(draw: (random: Random) => Puzzle): Maker<SolvableProblem>[] {
  const maker =
    (verdict: boolean, colour: Parity): Maker<SolvableProblem> =>
    (random) => {
      const puzzle = drawUntil(
        () => draw(random),
        ({ board, goal }) => {
          const { solvable, blankDistance } = analyse(board, goal);
          return solvable === verdict && parityOf(blankDistance) === colour;
        },
      );
      return { ...puzzle, shownAs: "board" };
    };
  return [maker(true, "even"), maker(true, "odd"), maker(false, "even"), maker(false, "odd")];
}

/** Whoever overlooks the goal gets both numbers wrong. */
const otherGoal =
  (verdict: boolean): Maker<SolvableProblem> =>
  (random) => {
    const puzzle = drawUntil(
      () =>
        drawPuzzle(
          unusualGoal(random),
          [between(3, 5, random), between(2, 4, random)],
          "away",
          random,
        ),
      ({ board, goal }) => {
        const [truth, usual] = [analyse(board, goal), analyse(board)];
        return (
          truth.solvable === verdict &&
          usual.switches > truth.switches + truth.cycles.length &&
          usual.blankDistance !== truth.blankDistance
        );
      },
    );
    return { ...puzzle, shownAs: "board" };
  };

/** Whoever reads the blank's cycle backwards gets the verdict wrong. */
const cyclesAlone =
  (verdict: boolean): Maker<SolvableProblem> =>
  (random) => {
    const lengths = [between(4, 7, random), between(3, 5, random), between(2, 4, random)];
    const puzzle = drawUntil(
      () => drawPuzzle(orderedBoard(FOUR_BY_FOUR), lengths, "away", random),
      (drawn) =>
        analyse(drawn.board).solvable === verdict && readBackwards(drawn).solvable !== verdict,
    );
    return { ...puzzle, shownAs: "cycles" };
  };

export const makers: Kind<SolvableProblem>["makers"] = {
  1: allFourCases(oneCycle),
  2: allFourCases(severalCycles),
  3: [otherGoal(true), otherGoal(false), cyclesAlone(true), cyclesAlone(false)],
};
