import { play, sameBoard } from "#maths/sliding/board.ts";
import { EXAMPLES } from "#maths/sliding/examples.ts";
import { readProblem, type Problem } from "#puzzles/sliding/problem.ts";
import type { AttributeReader } from "#runtime/attributes.ts";

export const ROUTES = ["shortest", "method"] as const;

export const REWIND = { step: undefined, playing: undefined };

export interface SolverValue extends Problem {
  readonly route: (typeof ROUTES)[number];
  /** The solution that `step` counts along, if it is not simply the best. */
  readonly playing?: string;
  readonly step: number;
}

function solves(moves: string, { board, goal }: Problem): boolean {
  try {
    return /^[udlr]+$/.test(moves) && sameBoard(play(board, moves), goal);
  } catch (error) {
    if (error instanceof RangeError) return false;
    throw error;
  }
}

export function readSolver(attributes: AttributeReader): SolverValue {
  const problem = readProblem(attributes, EXAMPLES.threeCycles.board);
  const playing = attributes.optional("playing", (text) =>
    solves(text, problem) ? text : undefined,
  );
  const step = attributes.step();
  return {
    ...problem,
    route: attributes.choice("route", ROUTES),
    playing,
    // A step along the solution of some other board means nothing here.
    step: attributes.has("playing") && !playing ? 0 : step,
  };
}
