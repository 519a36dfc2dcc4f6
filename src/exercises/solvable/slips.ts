import { parityOf } from "#maths/permutation/permutation.ts";
import { BLANK, cellOf, columnOf, rowOf } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { msg, type Words } from "#words/message.ts";
import { hasUsualGoal } from "../boards.ts";
import type { Puzzle } from "../draw.ts";
import type { Slip } from "../marking.ts";
import type { Mistake } from "../mistakes.ts";
import { readBackwards, type SolvableProblem } from "./problems.ts";

export function switchSlips(puzzle: Puzzle): Slip<number>[] {
  const { cycles, switches, blankDistance } = analyse(puzzle.board, puzzle.goal);
  const slips: Slip<number>[] = [
    [
      "k-switches",
      switches + cycles.length,
      msg(
        "You have counted one switch for everything that is out of place. The last switch of a cycle puts two things right at once, so a cycle of k costs only k − 1.",
      ),
    ],
  ];
  if (blankDistance > 0) {
    slips.push([
      "blank-left-out",
      switches - 1,
      msg(
        "That is one short. Did you leave out the blank? It is away from home too, so it belongs in a cycle, as 0.",
      ),
    ]);
  }
  if (cycles.length > 1) {
    slips.push([
      "one-long-cycle",
      switches + cycles.length - 1,
      msg(
        "That would be right if everything were in one long cycle. There is more than one cycle here, and each saves a switch.",
      ),
    ]);
  }
  if (!hasUsualGoal(puzzle)) {
    slips.push([
      "goal-ignored",
      analyse(puzzle.board).switches,
      msg(
        "That many switches put the tiles in the usual order, but the goal here is different. A tile’s home is where the goal shows it.",
      ),
    ]);
  }
  return slips;
}

export function distanceSlips(problem: SolvableProblem): Slip<number>[] {
  const { board, goal, shownAs } = problem;
  const [blank, home] = [cellOf(board, BLANK), cellOf(goal, BLANK)];
  const rows = Math.abs(rowOf(board, blank) - rowOf(board, home));
  const columns = Math.abs(columnOf(board, blank) - columnOf(board, home));
  const slips: Slip<number>[] = [];
  if (shownAs === "cycles") {
    slips.push([
      "backwards",
      readBackwards(problem).blankDistance,
      msg(
        "You have read the bracket backwards. The blank sits in the home of the number after 0. The number before it, round the cycle, is the tile that sits in the blank’s home.",
      ),
    ]);
  }
  if (!hasUsualGoal(problem)) {
    slips.push([
      "goal-ignored",
      analyse(board).blankDistance,
      msg(
        "You have measured to the bottom right corner. In this goal the blank’s home is somewhere else.",
      ),
    ]);
  }
  slips.push(
    [
      "diagonal",
      Math.max(rows, columns),
      msg(
        "The blank cannot move diagonally. Count the rows between it and its home, then add the columns.",
      ),
    ],
    [
      "squares-not-steps",
      rows + columns + 1,
      msg(
        "One too many for the distance. Count the steps that the blank would take, and leave out the square it starts on.",
      ),
    ],
  );
  return slips;
}

/** With both numbers right, the wrong verdict shows which rule was used. */
export function verdictSlip({ board, goal }: Puzzle): [mistake: Mistake, feedback: Words] {
  const { switches, blankDistance } = analyse(board, goal);
  return parityOf(blankDistance) === "odd"
    ? [
        "colour-ignored",
        msg(
          "Both numbers are right, but “even means solvable” holds only while the blank is on its home colour. Here it is on the other colour, so it needs an odd number of slides to get home. Does {switches} agree with that?",
          { switches },
        ),
      ]
    : [
        "rule-reversed",
        msg(
          "Both numbers are right. Each slide is one switch and moves the blank one step, so on a solvable board the two are both even or both odd. Compare {switches} and {distance} again.",
          { switches, distance: blankDistance },
        ),
      ];
}
