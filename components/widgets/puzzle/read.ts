import { play, type Board } from "#maths/sliding/board.ts";
import { EXAMPLES } from "#maths/sliding/examples.ts";
import { readMoves } from "#readers/sliding/moves.ts";
import { readProblem, type Problem } from "#puzzles/sliding/problem.ts";
import { readNumbers } from "#puzzles/proof-figures/numbers.ts";
import type { AttributeReader } from "#runtime/attributes.ts";
import { msg } from "#words/message.ts";

export const MODES = ["slide", "prise"] as const;

export interface Game extends Problem {
  readonly moves: string;
  /** The board after the moves. */
  readonly now: Board;
  readonly mode: (typeof MODES)[number];
  readonly chequerboard: boolean;
  readonly invariant: boolean;
  /** With `tip-out`, whether each board that was tipped out can be solved. */
  readonly tips?: readonly boolean[];
}

export function readGame(attributes: AttributeReader): Game {
  const problem = readProblem(attributes, EXAMPLES.threeCycles.board);
  const moves =
    attributes.optional("moves", (text, leftOut) =>
      readMoves(text, problem.board, "blank", leftOut),
    ) ?? "";
  const tips = attributes.optional("tips", (text) => readNumbers(text, msg("A try"), 0, 1)) ?? [];
  return {
    ...problem,
    moves,
    now: play(problem.board, moves),
    mode: attributes.choice("mode", MODES),
    chequerboard: attributes.flag("chequerboard"),
    invariant: attributes.flag("invariant"),
    tips: attributes.flag("tip-out") ? tips.map(Boolean) : undefined,
  };
}
