// A set avoids repeats by comparing problems, so each holds just what its argument shows.
import { range } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { orderOf } from "#maths/permutation/order.ts";
import { cyclesOf, fromCycles, writeCycles, type Cycle } from "#maths/permutation/permutation.ts";
import { product } from "#maths/permutation/product.ts";
import { pick, shuffled, type Random } from "#maths/random.ts";
import { orderedBoard, type Board } from "#maths/sliding/board.ts";
import { analyse, withoutBlank, type Analysis } from "#maths/sliding/parity.ts";
import {
  between,
  drawCycles,
  drawPuzzle,
  drawUntil,
  LARGE,
  SMALL,
  unusualGoal,
  usualGoal,
  type Puzzle,
} from "../draw.ts";
import type { Kind, Maker } from "../kind.ts";

export function multiply(cycles: readonly Cycle[]): Cycle[] {
  return cyclesOf(product(cycles.map((cycle) => fromCycles([cycle]))));
}

function drawSmall(
  blank: "home" | "away",
  suits: (analysis: Analysis) => boolean,
  random: Random,
): Puzzle {
  return drawUntil(
    () =>
      drawPuzzle(usualGoal(SMALL, random), pick([[3], [4], [5], [3, 2]], random), blank, random),
    ({ board }) => suits(analyse(board)),
  );
}

/** Draws any one of an argument's flaws or, less often, none, and then facts that show it. */
function flawed<const Flaw extends string, Facts>(
  flaws: readonly Flaw[],
  draw: (flaw: Flaw | "none", random: Random) => Facts,
): Maker<Facts & { flaw: Flaw | "none" }> {
  return (random) => {
    const flaw = pick([...flaws, ...flaws, "none" as const], random);
    return { flaw, ...draw(flaw, random) };
  };
}

const draws = {
  verdict: flawed(["backwards", "blank-left-out", "k-switches", "colour-ignored"], (flaw, random) =>
    drawSmall(
      "away",
      ({ blankDistance }) => flaw !== "colour-ignored" || blankDistance % 2 === 1,
      random,
    ),
  ),
  searching: flawed(["some-for-all", "short-for-all"], (flaw, random) => {
    const puzzle = drawSmall("home", ({ solvable }) => solvable === (flaw !== "none"), random);
    const tries = between(2, 9, random) * 1000;
    // The blank's shortest round trip is 4 slides, so 3 never solve a board whose blank is at home.
    const slides = between(2, 3, random);
    return { ...puzzle, limit: { "some-for-all": tries, "short-for-all": slides, none: 0 }[flaw] };
  }),
  countingBoards: flawed(["choices-reused", "choices-added", "all-reachable"], (_, random) => ({
    goal: orderedBoard({ rows: between(2, 3, random), cols: between(2, 4, random) }),
  })),
  colours: flawed(["converse", "colour-kept", "miscounted"], (flaw, random) => ({
    goal: usualGoal(LARGE, random),
    slides: 2 * between(5, 40, random) + Number(flaw !== "converse"),
  })),
  switchesAsSlides: flawed(["switch-is-slide", "bound-is-reached"], (_, random) =>
    drawSmall("home", ({ solvable }) => solvable, random),
  ),

  inversions: flawed(["even-width", "blank-counted"], (flaw, random) => {
    const goal = orderedBoard(
      flaw === "even-width" ? { rows: 2, cols: 4 } : { rows: between(2, 3, random), cols: 3 },
    );
    const countOf = (board: Board): number =>
      countInversions(flaw === "blank-counted" ? board.tiles : withoutBlank(board));
    return drawUntil(
      () => drawPuzzle(goal, [between(3, 4, random)], "away", random),
      ({ board }) => countOf(board) % 2 === 1 && analyse(board).solvable === (flaw !== "none"),
    );
  }),
  otherGoal: flawed(["goal-ignored", "both-unsolvable"], (flaw, random) =>
    drawUntil(
      () => drawPuzzle(unusualGoal(random), [between(2, 4, random)], "away", random),
      ({ board, goal }) =>
        goal.tiles.length <= 12 &&
        !analyse(goal).solvable &&
        analyse(board).solvable === (flaw !== "both-unsolvable"),
    ),
  ),
  order: flawed(["overlap-ignored", "lengths-multiplied", "lengths-added"], (flaw, random) => {
    const lengths = pick(
      [
        [2, 4],
        [4, 6],
        [3, 6],
        [2, 6],
      ],
      random,
    );
    if (flaw !== "overlap-ignored") return { cycles: drawCycles(10, lengths, random) };
    const cycles = drawUntil(
      () => lengths.flatMap((length) => drawCycles(9, [length], random)),
      (drawn) => orderOf(multiply(drawn)) !== orderOf(drawn),
    );
    return { cycles };
  }),
  parityOfProduct: flawed(
    ["length-for-parity", "counts-multiplied", "fewest-for-only"],
    (flaw, random) => {
      // Two even costs would multiply to an even number, and hide that flaw.
      const first =
        flaw === "counts-multiplied" ? 2 * between(2, 3, random) : between(3, 6, random);
      const lengths = [first, between(3, 5, random)];
      return { cycles: lengths.flatMap((length) => drawCycles(7, [length], random)) };
    },
  ),
  inverseOfProduct: flawed(["rotated", "order-kept", "other-order"], (_, random) => {
    const [a, b] = drawUntil(
      () => [3, between(3, 4, random)].flatMap((length) => drawCycles(5, [length], random)),
      (drawn) => writeCycles(multiply(drawn)) !== writeCycles(multiply(drawn.toReversed())),
    ) as [Cycle, Cycle];
    return { a, b };
  }),

  oneSwitch: flawed(["miscounted", "always-up"], (_, random) => ({ gap: between(2, 9, random) })),
  neverBoth: flawed(["circular", "examples", "undone-wrongly"], (_, random) => ({
    even: 2 * between(2, 6, random),
    odd: 2 * between(1, 6, random) + 1,
  })),
  half: flawed(["even-partner", "two-kinds"], (flaw, random) => {
    const points = between(4, 9, random);
    const length = flaw === "even-partner" ? 3 : 2 * between(1, 2, random);
    return { points, cycles: drawCycles(points, [length], random) };
  }),
  threeCycles: flawed(["odd-one-left", "shared-backwards", "separate-wrong"], (_, random) => {
    const [a, b, c, d] = shuffled(range(7, 1), random) as [number, number, number, number];
    return { a, b, c, d };
  }),
  oddOrder: flawed(["even-order", "counts-added"], (flaw, random) => ({
    order: 2 * between(1, 7, random) + Number(flaw !== "even-order"),
  })),
  singleRow: flawed(["converse"], (flaw, random) => {
    const goal = orderedBoard({ rows: 1, cols: between(4, 6, random) });
    const agrees = (board: Board): boolean =>
      (analyse(board).switches + analyse(board).blankDistance) % 2 === 0;
    return drawUntil(
      () => drawPuzzle(goal, [between(3, 4, random)], "away", random),
      ({ board }) => !analyse(board).solvable && agrees(board) === (flaw === "converse"),
    );
  }),
  lowerBound: flawed(["blank-counted", "bound-is-reached"], (_, random) =>
    drawSmall("away", ({ solvable, switches }) => solvable && switches > 2, random),
  ),
};

export type ArgumentName = keyof typeof draws;
export type Drawn<Name extends ArgumentName> = ReturnType<(typeof draws)[Name]>;

export interface FlawProblem<Name extends ArgumentName = ArgumentName> {
  readonly name: Name;
  readonly drawn: Drawn<Name>;
}

function deck(...names: ArgumentName[]): Maker<FlawProblem>[] {
  return names.map((name) => (random) => ({ name, drawn: draws[name](random) }));
}

export const makers: Kind<FlawProblem>["makers"] = {
  1: deck("verdict", "verdict", "searching", "countingBoards", "colours", "switchesAsSlides"),
  2: deck("inversions", "otherGoal", "order", "parityOfProduct", "inverseOfProduct"),
  3: deck("oneSwitch", "neverBoth", "half", "threeCycles", "oddOrder", "singleRow", "lowerBound"),
};
