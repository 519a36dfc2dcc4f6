import { countSwitches, parityOf, writeCycles } from "#maths/permutation/permutation.ts";
import { pick, type Random } from "#maths/random.ts";
import { BLANK } from "#maths/sliding/board.ts";
import { analyse, type Analysis } from "#maths/sliding/parity.ts";
import { formatNumber, plural } from "#words/format.ts";
import { demonstrate, pictureOf, switches, writeSum } from "../boards.ts";
import { between, drawPuzzle, drawUntil, SMALL, usualGoal, type Puzzle } from "../draw.ts";
import { argument, FOLLOWS, step, wrongStep } from "./argument.ts";

export function drawSmall(
  blank: "home" | "away",
  suits: (analysis: Analysis) => boolean,
  random: Random,
): Puzzle {
  return drawUntil(
    () =>
      drawPuzzle(usualGoal(SMALL, random), pick([[3], [4], [5], [3, 2]], random), blank, random),
    ({ board }) => suits(analyse(board)),
  );
}

export const verdict = argument(
  ["backwards", "blank-left-out", "k-switches", "colour-ignored"],
  (flaw, random) => {
    const puzzle = drawSmall(
      "away",
      ({ blankDistance }) => flaw !== "colour-ignored" || blankDistance % 2 === 1,
      random,
    );
    const { cycles, blankDistance } = analyse(puzzle.board);
    const written = cycles.map((cycle) =>
      flaw === "backwards"
        ? cycle.toReversed()
        : cycle.filter((tile) => flaw !== "blank-left-out" || tile !== BLANK),
    );
    const costs = written.map((cycle) => cycle.length - (flaw === "k-switches" ? 0 : 1));
    const count = parityOf(flaw === "k-switches" ? written.flat().length : countSwitches(written));
    const needed = flaw === "colour-ignored" ? "even" : parityOf(blankDistance);
    return {
      opening: "Here is an attempt to decide whether this board can be solved.",
      picture: pictureOf(puzzle),
      steps: [
        step(
          `In cycles, the board is ${writeCycles(written)}.`,
          `The blank, 0, sits in the home of ${cycles[0]![1]}, and going on from there gives ${writeCycles(cycles)}.`,
          flaw === "backwards" || flaw === "blank-left-out",
        ),
        step(
          `So the fewest switches is ${writeSum(costs)}.`,
          "A cycle of k costs k − 1 switches, because the last switch puts two things right.",
          flaw === "k-switches",
        ),
        step(
          `The blank is ${plural(blankDistance, "step")} from home.`,
          "Count rows plus columns to the bottom right corner.",
        ),
        step(
          `To be solvable, the board needs an ${needed} number of switches.`,
          `Each slide is one switch, and the blank needs an ${parityOf(blankDistance)} number of slides to get home.`,
          flaw === "colour-ignored",
        ),
        step(
          `Its number is ${count}, so it ${count === needed ? "can" : "cannot"} be solved.`,
          "A board can be solved exactly when its switches and the blank’s steps have the same parity.",
        ),
      ],
      hint: "Work the board out for yourself first, then compare line by line.",
      demonstration: demonstrate(puzzle, "Compare each line of the argument with this one."),
    };
  },
);

export const searching = argument(["some-for-all", "short-for-all"], (flaw, random) => {
  const puzzle = drawSmall("home", ({ solvable }) => solvable === (flaw !== "none"), random);
  const tries = formatNumber(between(2, 9, random) * 1000);
  // The blank's shortest round trip is 4 slides, so 3 never solve a board whose blank is at home.
  const most = between(2, 3, random);
  const conclusion = step(
    "So this board cannot be solved.",
    "Solving it would take a sequence of slides that reaches the goal.",
  );
  const versions = {
    "some-for-all": {
      opening: `Suppose that a computer tries ${tries} random sequences of slides on this board, and none solves it.`,
      steps: [
        step(
          "Every slide can be undone by sliding the same tile back.",
          "The tile that has just moved is still next to the blank.",
        ),
        step(
          "So no attempt was spoilt by a slide that could not be taken back.",
          "From any board it reached, it could have gone back to the start.",
        ),
        wrongStep(
          `With ${tries} fair attempts failing, every sequence must fail.`,
          `There are endlessly many sequences, and ${tries} failures do not settle the rest. In fact this board can be solved.`,
        ),
        conclusion,
      ],
    },
    "short-for-all": {
      opening: `A computer tries every sequence of up to ${most} slides on this board, and none solves it.`,
      steps: [
        step(
          `So any solution has more than ${most} slides.`,
          "Every shorter sequence has been tried.",
        ),
        wrongStep(
          "A longer sequence is made of short ones, and those all fail, so it fails too.",
          "The later parts start from other boards, which were never tried. In fact this board can be solved.",
        ),
        step("So no sequence of any length reaches the goal.", FOLLOWS),
        conclusion,
      ],
    },
    none: {
      opening:
        "A computer lists this board, then every board one slide from a listed one, until nothing new turns up. The goal is not on its list.",
      steps: [
        step(
          "One slide from a listed board always gives a listed board.",
          "Otherwise something new would have turned up.",
        ),
        step(
          "So any sequence of slides from this board stays on the list.",
          "It starts on the list, and no single slide can leave it.",
        ),
        step("So no sequence of any length reaches the goal.", "The goal is not on the list."),
        conclusion,
      ],
    },
  };
  return {
    ...versions[flaw],
    picture: pictureOf(puzzle),
    hint: "Has every possible sequence of slides really been ruled out?",
    demonstration: demonstrate(puzzle, "Parity settles the matter with no search at all."),
  };
});

export const switchesAsSlides = argument(
  ["switch-is-slide", "bound-is-reached"],
  (flaw, random) => {
    const puzzle = drawSmall("home", ({ solvable }) => solvable, random);
    const { cycles, switches: count } = analyse(puzzle.board);
    return {
      opening: "How many slides does this board need?",
      picture: pictureOf(puzzle),
      steps: [
        step(
          `In cycles, the board is ${writeCycles(cycles)}.`,
          "Each number sits in the home of the next.",
        ),
        step(
          `So it can be put right in ${switches(count)}, and no fewer.`,
          "A cycle of k costs k − 1 switches.",
        ),
        step(
          flaw === "switch-is-slide" ? "Every switch is a slide." : "Every slide is a switch.",
          "A slide switches the blank with a neighbour. Most switches are not slides: they lift tiles out of the tray.",
          flaw === "switch-is-slide",
        ),
        step(
          flaw === "none"
            ? `So the board needs at least ${count} slides.`
            : `So the board can be solved in ${count} slides.`,
          `Slides are switches, so fewer than ${count} cannot do it. It may take far more, since most switches are not slides.`,
          flaw === "bound-is-reached",
        ),
      ],
      hint: "Which switches can really be made without lifting a tile out?",
      demonstration: demonstrate(
        puzzle,
        "Compare the length of a real solution with the number of switches.",
        "solver",
      ),
    };
  },
);
