import { type Move, playAll } from "#maths/jushbox/box.ts";
import { type Request, STORED_CHOICES } from "#maths/jushbox/first-solution.ts";
import { sameList } from "#maths/lists.ts";
import { readTask } from "#puzzles/jushbox/task.ts";
import { readMoves } from "#readers/jushbox/read.ts";
import { InputError } from "#readers/text/input-error.ts";
import type { AttributeReader } from "#runtime/attributes.ts";

export interface SolverValue {
  readonly request: Request;
  /** The solution that `step` counts along, if it is not simply the best. */
  readonly playing?: Move[];
  readonly step: number;
}

function solutionIn(text: string, { start, goal }: Request): Move[] | undefined {
  try {
    const moves = readMoves(text, start);
    return sameList(playAll(start, moves), goal) ? moves : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export function readSolver(attributes: AttributeReader): SolverValue {
  const request = { ...readTask(attributes), stored: attributes.choice("stored", STORED_CHOICES) };
  const playing = attributes.optional("playing", (text) => solutionIn(text, request));
  const step = attributes.step();
  // A step along the solution of some other task means nothing here.
  return { request, playing, step: attributes.has("playing") && !playing ? 0 : step };
}
