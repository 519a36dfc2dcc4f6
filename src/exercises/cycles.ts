import {
  cyclesOf,
  fromCycles,
  imageOf,
  inverse,
  writeCycles,
  type Cycle,
  type Permutation,
} from "#maths/permutation/permutation.ts";
import { pick } from "#maths/random.ts";
import { BLANK, orderedBoard } from "#maths/sliding/board.ts";
import { permutationOf } from "#maths/sliding/parity.ts";
import { demonstrate, hasUsualGoal, nameTile, pictureOf } from "./boards.ts";
import { between, drawPuzzle, LARGE, SMALL, unusualGoal, usualGoal, type Puzzle } from "./draw.ts";
import type { Kind } from "./kind.ts";
import { diagnose, marker, right, wrong, type Slip } from "./marking.ts";
import type { Field, Mark, Question } from "./question.ts";
import { readCycles, spell } from "./read-cycles.ts";

const CYCLES: Field = { name: "cycles", label: "Cycles", type: "cycles" };

// Every board has a cycle of three or more, which reads differently backwards.
const makers: Kind<Puzzle>["makers"] = {
  1: [(random) => drawPuzzle(usualGoal(SMALL, random), [between(3, 5, random)], "home", random)],
  2: [
    (random) => {
      const lengths = [between(3, 5, random), ...pick([[3], [4], [2, 2], [3, 2]], random)];
      return drawPuzzle(usualGoal(LARGE, random), lengths, "away", random);
    },
  ],
  3: [
    (random) => {
      const goal = unusualGoal(random);
      const shapes =
        goal.tiles.length < 12
          ? [
              [5, 3],
              [4, 3, 2],
            ]
          : [
              [6, 4],
              [5, 3, 3],
              [4, 4, 2, 2],
            ];
      return drawPuzzle(goal, pick(shapes, random), "away", random);
    },
  ],
};

function link(tile: number, home: number): string {
  return `${nameTile(tile)} sits in the home of ${nameTile(home)}`;
}

function follow(cycle: Cycle): string {
  const links = cycle.map((tile, index) => link(tile, cycle[(index + 1) % cycle.length]!));
  return `Start at ${nameTile(cycle[0]!)}: ${links.join("; ")}. That closes ${writeCycles([cycle])}.`;
}

function slipsOf(puzzle: Puzzle, truth: Permutation): Slip<string>[] {
  const cycles = cyclesOf(truth);
  const spelt = (written: readonly Cycle[]): string => spell(fromCycles(written));
  const [first, second] = cycles.find((cycle) => cycle.length > 2) as [number, number];
  const forgotten =
    "You have left out the blank. It is away from home like the others, so it goes in a bracket too, as 0.";
  return [
    [
      "backwards",
      spell(inverse(truth)),
      `The right numbers, but backwards. After each number comes the one whose home it is sitting in: ${link(first, second)}, so ${second} comes straight after ${first}.`,
    ],
    [
      "blank-left-out",
      spelt(cycles.map((cycle) => cycle.filter((tile) => tile !== BLANK))),
      forgotten,
    ],
    [
      "goal-ignored",
      spell(permutationOf(puzzle.board, orderedBoard(puzzle.board))),
      "Those are the cycles for the usual order. Here a tile’s home is where the goal shows it.",
    ],
    ...cycles.flatMap((cycle, index): Slip<string>[] => [
      [
        "one-backwards",
        spelt(cycles.with(index, cycle.toReversed())),
        `Nearly: only the cycle with ${nameTile(cycle[0]!)} in it is backwards. Ask whose home each tile is in, and not which tile is in its home.`,
      ],
      [
        "cycle-missed",
        spelt(cycles.toSpliced(index, 1)),
        `You have missed a cycle. Is ${nameTile(cycle[0]!)} at home?`,
      ],
    ]),
  ];
}

function judge(puzzle: Puzzle, truth: Permutation, given: Permutation): Mark {
  if (spell(given) === spell(truth)) {
    return right(`The board is ${spell(truth)}, and a bracket may start at any of its numbers.`);
  }
  const moved = cyclesOf(given).flat();
  const atHome = moved.find((tile) => imageOf(truth, tile) === tile);
  const astray = moved.find((tile) => imageOf(given, tile) !== imageOf(truth, tile));
  const advice =
    astray === undefined
      ? "More is out of place than that. Start a new bracket at a misplaced tile that you have not written."
      : `Your brackets say that ${link(astray, imageOf(given, astray))}. Look again at where it is.`;
  const mark = diagnose(CYCLES, spell(given), slipsOf(puzzle, truth), advice);
  if (mark.mistake) return mark;
  if (atHome !== undefined) {
    return wrong(
      CYCLES,
      `Look again at ${nameTile(atHome)}: it is at home, so it is in no cycle.`,
      "tile-at-home",
    );
  }
  return cyclesOf(given).length === 1 &&
    moved.length === cyclesOf(truth).flat().length &&
    cyclesOf(truth).length > 1
    ? wrong(
        CYCLES,
        "Those are the right numbers, but they are not all one cycle. Close a bracket as soon as you get back to the number it began with.",
        "one-long-cycle",
      )
    : mark;
}

function pose(puzzle: Puzzle): Question {
  const truth = permutationOf(puzzle.board, puzzle.goal);
  const cycles = cyclesOf(truth);
  const [first, second, third] = cycles[0] as [number, number, number];
  return {
    prompt: `Write this board in cycles, with 0 for the blank.${hasUsualGoal(puzzle) ? "" : " A tile’s home is where the goal shows it."}`,
    picture: pictureOf(puzzle),
    fields: [CYCLES],
    answers: { cycles: spell(truth) },
    key: `${spell(truth)}, starting each bracket anywhere.`,
    hints: [
      "Pick something that is out of place, and ask whose home it is sitting in. Write that number next, and ask the same of it.",
      `Here ${link(first, second)}, and ${link(second, third)}. So one bracket begins (${first} ${second} ${third} …`,
      `Close a bracket when you get back to its first number. ${cycles.flat().length} things are out of place, in ${cycles.length === 1 ? "a single cycle" : `${cycles.length} cycles`}.`,
    ],
    solution: {
      steps: [
        ...cycles.map(follow),
        `Nothing else is out of place, so the board is ${spell(truth)}.`,
      ],
      demonstration: demonstrate(
        puzzle,
        "Point at a number in the brackets to find it on the board.",
      ),
    },
    mark: marker((read) =>
      judge(
        puzzle,
        truth,
        read(CYCLES, (text) => readCycles(text, puzzle.board.tiles.length)),
      ),
    ),
  };
}

export default { makers, pose } satisfies Kind<Puzzle>;
