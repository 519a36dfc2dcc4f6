import { range } from "#maths/lists.ts";
import { splitOrJoin } from "#maths/permutation/split-or-join.ts";
import { pick, type Random } from "#maths/random.ts";
import { BLANK, cellOf, switchCells } from "#maths/sliding/board.ts";
import { analyse, permutationOf } from "#maths/sliding/parity.ts";
import {
  between,
  drawPuzzle,
  drawUntil,
  LARGE,
  SMALL,
  unusualGoal,
  usualGoal,
  type Puzzle,
} from "../draw.ts";
import type { Kind, Maker } from "../kind.ts";

export type Pair = readonly [number, number];

export interface RepairProblem extends Puzzle {
  /** What the switch must do besides making the board solvable. The last three move the blank. */
  readonly demand: "nothing" | "blank" | "split" | "join";
}

export function afterSwitch({ board, goal }: Puzzle, [a, b]: Pair): Puzzle {
  return { goal, board: switchCells(board, cellOf(board, a), cellOf(board, b)) };
}

/** A switch inside one cycle splits it and saves a switch. Any other joins two, and costs one. */
export function splits({ board, goal }: Puzzle, [a, b]: Pair): boolean {
  return splitOrJoin(permutationOf(board, goal), a, b) === "split";
}

/** Every switch that answers the problem. */
export function repairsOf(problem: RepairProblem): Pair[] {
  const tiles = range(problem.board.tiles.length);
  const firsts = problem.demand === "nothing" ? tiles : [BLANK];
  const pairs = firsts.flatMap((a) => tiles.slice(a + 1).map((b): Pair => [a, b]));
  return pairs.filter((pair) => {
    const { solvable, cycles } = analyse(afterSwitch(problem, pair).board, problem.goal);
    if (problem.demand === "split") return solvable && splits(problem, pair);
    return (
      solvable && (problem.demand !== "join" || (cycles.length === 1 && !splits(problem, pair)))
    );
  });
}

function unsolvable(
  demand: RepairProblem["demand"],
  draw: (random: Random) => Puzzle,
): Maker<RepairProblem> {
  const isHard = demand === "split" || demand === "join";
  return (random) =>
    drawUntil(
      () => ({ ...draw(random), demand }),
      (problem) =>
        !analyse(problem.board, problem.goal).solvable &&
        (!isHard || [1, 2].includes(repairsOf(problem).length)),
    );
}

const small = (blank: "home" | "away"): Maker<RepairProblem> =>
  unsolvable("nothing", (random) => {
    const lengths = pick([[3], [4], [5], [3, 2], [2, 2]], random);
    return drawPuzzle(usualGoal(SMALL, random), lengths, blank, random);
  });

const twoCycles = (random: Random): number[] => [between(4, 5, random), between(3, 4, random)];

export const makers: Kind<RepairProblem>["makers"] = {
  1: [small("home"), small("away")],
  2: [
    unsolvable("blank", (random) =>
      drawPuzzle(
        usualGoal(LARGE, random),
        [between(3, 4, random), between(2, 4, random)],
        "away",
        random,
      ),
    ),
  ],
  3: (["split", "join"] as const).flatMap((demand) => [
    unsolvable(demand, (random) =>
      drawPuzzle(usualGoal(LARGE, random), twoCycles(random), "away", random),
    ),
    unsolvable(demand, (random) =>
      drawPuzzle(unusualGoal(random), twoCycles(random), "away", random),
    ),
  ]),
};
