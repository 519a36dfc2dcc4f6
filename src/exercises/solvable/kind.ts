import { parityOf, writeCycles } from "#maths/permutation/permutation.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { readChoice } from "#readers/text/scalars.ts";
import {
  demonstrate,
  explainBoard,
  explainVerdict,
  hasUsualGoal,
  pictureOf,
  switches,
} from "../boards.ts";
import type { Kind } from "../kind.ts";
import { diagnose, marker, readCount, right, wrong, type Read } from "../marking.ts";
import type { Field, Mark, Question } from "../question.ts";
import { makers, type SolvableProblem } from "./problems.ts";
import { distanceSlips, switchSlips, verdictSlip } from "./slips.ts";

const SWITCHES: Field = { name: "switches", label: "Fewest switches", type: "number" };
const DISTANCE: Field = { name: "distance", label: "Blank’s steps from home", type: "number" };
const VERDICT: Field = {
  name: "solvable",
  label: "Can it be solved?",
  type: "choice",
  choices: [
    { value: "yes", label: "Yes" },
    { value: "no", label: "No" },
  ],
};

function judge(problem: SolvableProblem, read: Read): Mark {
  const truth = analyse(problem.board, problem.goal);
  const count = read(SWITCHES, readCount);
  const distance = read(DISTANCE, readCount);
  const solvable = read(VERDICT, (text) => readChoice(text, "The answer", ["yes", "no"])) === "yes";

  if (count !== truth.switches) {
    const isLongWayRound = count > truth.switches && parityOf(count) === parityOf(truth.switches);
    const advice = isLongWayRound
      ? `It can be done in ${switches(count)}, and that would give the right verdict, but fewer will do. Make every switch send something home.`
      : `The fewest switches is not ${count}. Take each cycle in turn, and count one switch fewer than it has numbers.`;
    return diagnose(SWITCHES, count, switchSlips(problem), advice);
  }
  if (distance !== truth.blankDistance) {
    const advice =
      "The switches are right. Now count the steps, across and up or down, from the blank to its home.";
    return diagnose(DISTANCE, distance, distanceSlips(problem), advice);
  }
  if (solvable === truth.solvable) return right(explainVerdict(truth));
  const [mistake, feedback] = verdictSlip(problem);
  return wrong(VERDICT, feedback, mistake);
}

function pose(problem: SolvableProblem): Question {
  const truth = analyse(problem.board, problem.goal);
  const cycles = writeCycles(truth.cycles);
  const isDrawn = problem.shownAs === "board";
  const aim = hasUsualGoal(problem) ? "put this board in order" : "turn this board into its goal";
  return {
    prompt: isDrawn
      ? `Can sliding ${aim}? Give the two numbers that decide it.`
      : "A 4×4 board has these cycles, with 0 for the blank. Can sliding put it in order? Give the two numbers that decide it.",
    picture: isDrawn ? pictureOf(problem) : { type: "formula", lines: [cycles] },
    fields: [SWITCHES, DISTANCE, VERDICT],
    answers: {
      switches: String(truth.switches),
      distance: String(truth.blankDistance),
      solvable: truth.solvable ? "yes" : "no",
    },
    key: `${truth.solvable ? "Yes" : "No"}: ${switches(truth.switches)}, distance ${truth.blankDistance}. Cycles ${cycles}.`,
    hints: [
      isDrawn
        ? "Imagine lifting out any two things and switching them, with the blank as one more tile. Whose home is each misplaced tile sitting in?"
        : "Each number sits in the home of the next one in its bracket. So whose home is the blank sitting in?",
      `${isDrawn ? `In cycles the board is ${cycles}. ` : ""}A cycle of k numbers takes k − 1 switches.`,
      "The board can be solved exactly when the switches and the blank’s steps are both even or both odd.",
    ],
    solution: {
      steps: explainBoard(problem),
      demonstration: demonstrate(
        problem,
        "Follow each cycle round the board, and find the blank’s colour.",
      ),
    },
    mark: marker((read) => judge(problem, read)),
  };
}

export default { makers, pose } satisfies Kind<SolvableProblem>;
