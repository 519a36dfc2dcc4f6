import { listArrangements } from "#maths/counting/arrangements.ts";
import { sum } from "#maths/lists.ts";
import { pick, shuffled, type Random } from "#maths/random.ts";
import { between, drawUntil } from "../draw.ts";
import type { Kind, Maker } from "../kind.ts";
import { depthsOf, PLACES, turned, type Layers, type Sort } from "./holes.ts";

export interface HolesProblem {
  readonly task: "holes";
  readonly depths: readonly number[];
  readonly pieces: number;
}

export interface LayersProblem extends Layers {
  readonly task: "one-turn" | "all-turns" | "positions";
  readonly pieces: Readonly<Record<Sort, number>>;
  /** Present when the layers are Bognar's own: how far the upper one is turned from solved. */
  readonly quarters?: number;
}

export type LayoutsProblem = HolesProblem | LayersProblem;

const BOGNAR: Layers = { upper: [0, 3], lower: [6, 7] };

const holes =
  (count: number): Maker<LayoutsProblem> =>
  (random) =>
    drawUntil(
      () => {
        const depths = shuffled([2, 2, 2, 2, 1, 1, 1], random).slice(0, count);
        return { task: "holes" as const, depths, pieces: between(2, sum(depths) - 1, random) };
      },
      ({ depths, pieces }) => {
        const total = listArrangements(pieces, depths).length;
        return depths.includes(2) && pieces <= sum(depths) - 2 && total >= 4 && total <= 10;
      },
    );

/** One blocked corner and one blocked edge, as in the real puzzle, and sometimes a third. */
function drawLayer(random: Random): number[] {
  const places = [pick(PLACES.corner, random), pick(PLACES.edge, random), between(0, 15, random)];
  return [...new Set(places)].filter((place) => place < 8).sort();
}

/** The pieces fit at every turn, in few enough ways to list. */
function isFair(problem: LayersProblem): boolean {
  return [0, 1, 2, 3].every((quarters) =>
    (["corner", "edge"] as const).every((sort) => {
      const total = listArrangements(
        problem.pieces[sort],
        depthsOf(turned(problem, quarters), sort),
      ).length;
      return total >= 3 && total <= 10;
    }),
  );
}

const layers =
  (task: LayersProblem["task"], source: "real" | "invented"): Maker<LayoutsProblem> =>
  (random) =>
    drawUntil((): LayersProblem => {
      const pieces = { corner: between(2, 4, random), edge: between(2, 4, random) };
      if (source === "invented")
        return { task, pieces, upper: drawLayer(random), lower: drawLayer(random) };
      const quarters = task === "one-turn" ? between(0, 3, random) : 0;
      return { task, pieces, quarters, ...turned(BOGNAR, quarters) };
    }, isFair);

export const makers: Kind<LayoutsProblem>["makers"] = {
  1: [holes(3), holes(4), holes(4)],
  2: [layers("one-turn", "real"), layers("one-turn", "invented"), layers("one-turn", "invented")],
  3: [
    layers("positions", "real"),
    layers("positions", "invented"),
    layers("all-turns", "invented"),
    layers("all-turns", "invented"),
  ],
};
