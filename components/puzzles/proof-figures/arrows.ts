import type { Cycle } from "#maths/permutation/permutation.ts";
import { cellOf, type Board } from "#maths/sliding/board.ts";
import { blankPath } from "#maths/sliding/round-trips.ts";
import type { Arrow } from "../sliding/arrows.tsx";

/** From each tile's cell on `board` to the cell of the next tile in its cycle. */
export function cycleArrows(board: Board, cycles: readonly Cycle[]): Arrow[] {
  return cycles.flatMap((cycle, colour) =>
    cycle.map((tile, index) => ({
      from: cellOf(board, tile),
      to: cellOf(board, cycle[(index + 1) % cycle.length]!),
      colour,
    })),
  );
}

/** The blank's footprints, each drawn once however often it was trodden. */
export function pathArrows(board: Board, moves: string): Arrow[] {
  const path = blankPath(board, moves);
  const steps = path.slice(1).map((to, index) => ({ from: path[index]!, to }));
  return [...new Map(steps.map((step) => [`${step.from} ${step.to}`, step])).values()];
}
