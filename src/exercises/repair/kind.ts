import { writeCycles } from "#maths/permutation/permutation.ts";
import { BLANK, cellDistance, cellOf } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { listInWords, plural } from "#words/format.ts";
import {
  demonstrate,
  explainBoard,
  explainVerdict,
  hasUsualGoal,
  nameTile,
  pictureOf,
  switches,
} from "../boards.ts";
import type { Kind } from "../kind.ts";
import { diagnose, marker, readCount, right, wrong, type Read, type Slip } from "../marking.ts";
import type { Field, Mark, Question } from "../question.ts";
import { switchSlips } from "../solvable/slips.ts";
import {
  afterSwitch,
  makers,
  repairsOf,
  splits,
  type Pair,
  type RepairProblem,
} from "./problems.ts";
import { readPair } from "./read-pair.ts";

const PAIR: Field = { name: "pair", label: "The two to switch", type: "tiles" };
const AFTER: Field = { name: "switches", label: "Fewest switches still needed", type: "number" };

const TASKS = {
  nothing: "Make it solvable with one switch. How many more switches would then finish it?",
  blank:
    "Make it solvable by switching the blank, 0, with one tile. How many more switches would then finish it?",
  split:
    "Switch the blank, 0, with one tile, so that the board becomes solvable and needs fewer switches than before.",
  join: "Switch the blank, 0, with one tile, so that the board becomes solvable and has just one cycle, longer than any it has now.",
};

function asksForCount({ demand }: RepairProblem): boolean {
  return demand === "nothing" || demand === "blank";
}

function judgePair(problem: RepairProblem, pair: Pair): Mark | undefined {
  const { board, goal, demand } = problem;
  const partner = Math.max(...pair);
  if (demand !== "nothing" && !pair.includes(BLANK)) {
    const feedback =
      "Switching any two tiles does make it solvable. Here, though, one of the two must be the blank.";
    return wrong(PAIR, feedback, "blank-not-used");
  }
  if (!analyse(afterSwitch(problem, pair).board, goal).solvable) {
    const steps = cellDistance(board, cellOf(board, BLANK), cellOf(board, partner));
    return steps === 1
      ? wrong(
          PAIR,
          `${partner} is next to the blank, so that switch is an ordinary slide. No slide can make an unsolvable board solvable.`,
          "slide",
        )
      : wrong(
          PAIR,
          `That changes the parity of the switches, but it also carries the blank ${plural(steps, "step")}, on to the other colour. The two changes cancel out.`,
          "colour-ignored",
        );
  }
  if (asksForCount(problem) || repairsOf(problem).some(([, tile]) => tile === partner))
    return undefined;
  if (splits(problem, pair)) {
    return wrong(
      PAIR,
      `That makes it solvable, but ${partner} is in the blank’s own cycle, and a switch inside a cycle splits it in two.`,
      "splits",
    );
  }
  return board.tiles[cellOf(goal, partner)] === partner
    ? wrong(
        PAIR,
        `That makes it solvable, but ${partner} was at home. The switch only drags it into the blank’s cycle.`,
        "home-tile-moved",
      )
    : wrong(
        PAIR,
        `That makes it solvable, but ${partner} is in a different cycle from the blank. The switch joins the two cycles, and one more switch is needed than before.`,
        "joins",
      );
}

function judge(problem: RepairProblem, read: Read): Mark {
  const pair = read(PAIR, (text) => readPair(text, problem.board));
  const repaired = afterSwitch(problem, pair);
  const after = analyse(repaired.board, repaired.goal);
  const count = asksForCount(problem) ? read(AFTER, readCount) : after.switches;
  const fault = judgePair(problem, pair);
  if (fault) return fault;
  if (count === after.switches) {
    return right(
      `Now the board is ${writeCycles(after.cycles)}: ${switches(after.switches)}, with the blank ${plural(after.blankDistance, "step")} from home. ${explainVerdict(after)}`,
    );
  }
  const before = analyse(problem.board, problem.goal).switches;
  const slips: Slip<number>[] = [
    [
      "not-recounted",
      before,
      `Your switch works, but ${before} was the count before it. Every switch changes the count by one, up or down.`,
    ],
    [
      "always-one-fewer",
      before - 1,
      "Your switch works, but a switch does not always bring the goal nearer. Yours joined two cycles, or moved a tile that was at home.",
    ],
    ...switchSlips(repaired),
  ];
  return diagnose(
    AFTER,
    count,
    slips,
    "Your switch works. Now write the cycles of the new board, and count again.",
  );
}

function pose(problem: RepairProblem): Question {
  const { board, goal, demand } = problem;
  const repairs = repairsOf(problem);
  const before = analyse(board, goal);
  const isPlain = (pair: Pair): boolean => demand !== "nothing" || !pair.includes(BLANK);
  const model =
    repairs.find((pair) => isPlain(pair) && splits(problem, pair)) ?? repairs.find(isPlain)!;
  const repaired = afterSwitch(problem, model);
  const after = analyse(repaired.board, goal);
  const cycles = writeCycles(before.cycles);
  const choices =
    demand === "nothing"
      ? "Any two tiles, or the blank with a tile on its own colour."
      : `The blank with ${listInWords(
          repairs.map(([, tile]) => tile),
          "or",
        )}.`;
  const counts = ` Then ${switches(before.switches - 1)} if both are in one cycle of ${cycles}, and otherwise ${before.switches + 1}.`;
  return {
    prompt: `Sliding cannot ${hasUsualGoal(problem) ? "put this board in order" : "turn this board into its goal"}. ${TASKS[demand]}`,
    picture: pictureOf(problem),
    fields: asksForCount(problem) ? [PAIR, AFTER] : [PAIR],
    answers: {
      pair: model.join(" "),
      ...(asksForCount(problem) && { switches: String(after.switches) }),
    },
    key: choices + (asksForCount(problem) ? counts : ` The cycles were ${cycles}.`),
    hints: [
      "Every switch changes the count of switches from even to odd or back. For that to help, the blank must stay on the same colour of the chequerboard.",
      demand === "nothing"
        ? "The simplest way to keep the blank on its colour is to leave it alone."
        : "Look for tiles an even number of steps from the blank.",
      `In cycles the board is ${cycles}. A switch inside one cycle splits it and saves a switch. Any other switch joins two into one, and costs a switch.`,
    ],
    solution: {
      steps: [
        explainBoard(problem).join(" "),
        `Switch ${listInWords(model.map(nameTile))}. The blank stays on its colour, and the board becomes ${writeCycles(after.cycles)}, which needs ${switches(after.switches)}.`,
        explainVerdict(after),
      ],
      demonstration: demonstrate(repaired, "This is the board after that switch."),
    },
    mark: marker((read) => judge(problem, read)),
  };
}

export default { makers, pose } satisfies Kind<RepairProblem>;
