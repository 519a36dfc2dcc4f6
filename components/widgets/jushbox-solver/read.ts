import { type Move, playAll } from "#maths/jushbox/box.ts";
import { type Request, STORED_CHOICES } from "#maths/jushbox/first-solution.ts";
import { sameList } from "#maths/lists.ts";
import { readTask } from "#puzzles/jushbox/task.ts";
import { readMoves } from "#readers/jushbox/read.ts";
import { attempt } from "#readers/text/attempt.ts";
import type { AttributeReader } from "#runtime/attributes.ts";

export interface SolverValue {
  readonly request: Request;
  /** The solution that `step` counts along, if it is not simply the best. */
  readonly playing?: Move[];
  readonly step: number;
}

function solutionIn(text: string, { start, goal }: Request): Move[] | undefined {
  const moves = attempt(() => readMoves(text, start));
  return moves && sameList(playAll(start, moves), goal) ? moves : undefined;
}

export function readSolver(attributes: AttributeReader): SolverValue {
  const request = { ...readTask(attributes), stored: attributes.choice("stored", STORED_CHOICES) };
  const playing = attributes.optional("playing", (text) => solutionIn(text, request));
  const step = attributes.step();
  // A step along the solution of some other task means nothing here.
  return { request, playing, step: attributes.has("playing") && !playing ? 0 : step };
}
