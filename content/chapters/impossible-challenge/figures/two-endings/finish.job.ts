import type { Job } from "#maths/search/job.ts";
import type { Board } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import type { Solution } from "#maths/sliding/solve/solution.ts";
import { solve } from "#maths/sliding/solve/solve.ts";
import { ENDINGS } from "#puzzles/proof-figures/endings.ts";

export default function finishGame(board: Board): Job<Solution> {
  return solve(board, ENDINGS.find((ending) => analyse(board, ending.board).solvable)!.board);
}
