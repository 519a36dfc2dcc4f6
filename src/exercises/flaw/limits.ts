import { sum } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { parityOf, writeCycles } from "#maths/permutation/permutation.ts";
import { BLANK, cellDistance, cellOf, orderedBoard, type Board } from "#maths/sliding/board.ts";
import { analyse, withoutBlank } from "#maths/sliding/parity.ts";
import { plural } from "#words/format.ts";
import { demonstrate, explainVerdict, pictureOf, switches, writeSum } from "../boards.ts";
import { between, drawPuzzle, drawUntil, unusualGoal } from "../draw.ts";
import { argument, FOLLOWS, step, wrongStep, type Step } from "./argument.ts";
import { drawSmall } from "./boards.ts";

export const inversions = argument(["even-width", "blank-counted"], (flaw, random) => {
  const goal = orderedBoard(
    flaw === "even-width" ? { rows: 2, cols: 4 } : { rows: between(2, 3, random), cols: 3 },
  );
  const countOf = (board: Board): number =>
    countInversions(flaw === "blank-counted" ? board.tiles : withoutBlank(board));
  const puzzle = drawUntil(
    () => drawPuzzle(goal, [between(3, 4, random)], "away", random),
    ({ board }) => countOf(board) % 2 === 1 && analyse(board).solvable === (flaw !== "none"),
  );
  const tiles = withoutBlank(puzzle.board);
  const passed = goal.cols - 1;
  return {
    opening:
      "An inversion is a pair of tiles with the larger one first. Do they show that this board cannot be solved?",
    picture: pictureOf(puzzle),
    steps: [
      step(
        `Read row by row, the tiles have ${plural(countOf(puzzle.board), "inversion")}. The goal has none.`,
        `The blank is not a tile. The list ${tiles.join(" ")} has ${plural(countInversions(tiles), "inversion")}.`,
        flaw === "blank-counted",
      ),
      step(
        "A sideways slide leaves the order of the tiles alone.",
        "The tile passes only the blank, which is not in the list.",
      ),
      step(
        `A slide up or down carries one tile past ${passed} others.`,
        `The board is ${goal.cols} wide, so ${passed} cells lie between a cell and the one below it.`,
      ),
      step(
        "So no slide changes whether the number of inversions is even or odd.",
        `Each tile that is passed changes the count by one, up or down, so passing ${passed} changes it by an ${parityOf(passed)} number.`,
        flaw === "even-width",
      ),
      step("An odd count can never become 0, so the board cannot be solved.", "0 is even."),
    ],
    hint: "Count the inversions yourself. Then slide one tile up or down, and count again.",
    demonstration: demonstrate(
      puzzle,
      "Cycles and the blank’s colour give the true verdict, on any width.",
    ),
  };
});

function againstUsualOrder(name: string, board: Board): Step {
  const usual = analyse(board);
  return step(
    `Against the usual order, ${name} is ${writeCycles(usual.cycles)}, with the blank ${plural(usual.blankDistance, "step")} from the last cell. So it ${usual.solvable ? "can" : "cannot"} reach the usual order.`,
    `That is ${switches(usual.switches)}. ${explainVerdict(usual)}`,
  );
}

export const otherGoal = argument(["goal-ignored", "both-unsolvable"], (flaw, random) => {
  const puzzle = drawUntil(
    () => drawPuzzle(unusualGoal(random), [between(2, 4, random)], "away", random),
    ({ board, goal }) =>
      goal.tiles.length <= 12 &&
      !analyse(goal).solvable &&
      analyse(board).solvable === (flaw !== "both-unsolvable"),
  );
  const [board, goal] = [
    againstUsualOrder("the board", puzzle.board),
    againstUsualOrder("the goal", puzzle.goal),
  ];
  const versions = {
    none: [
      board,
      goal,
      step(
        "If the board could reach the goal, the goal could go back to the board and on to the usual order.",
        "Every slide can be undone.",
      ),
      step(
        "So the board cannot reach the goal.",
        "Otherwise the goal could reach the usual order, and it cannot.",
      ),
    ],
    "goal-ignored": [
      board,
      step("The goal holds the same tiles as the usual order.", "Only their places differ."),
      wrongStep(
        "So the usual order can be slid into the goal.",
        "The usual order reaches only half of all boards, and this goal is in the other half.",
      ),
      step("So the board can reach the goal, by way of the usual order.", FOLLOWS),
    ],
    "both-unsolvable": [
      board,
      goal,
      wrongStep(
        "Two boards that cannot reach the usual order cannot reach each other.",
        "There are only two halves. Two boards that are outside one half are together in the other, so each can reach the other.",
      ),
      step("So the board cannot reach the goal.", FOLLOWS),
    ],
  };
  return {
    opening: "Can sliding turn this board into its goal?",
    picture: pictureOf(puzzle),
    steps: versions[flaw],
    hint: "The boards fall into two halves. Which half is the board in, and which is the goal in?",
    demonstration: demonstrate(puzzle, "Here the board is compared with its own goal directly."),
  };
});

export const singleRow = argument(["converse"], (flaw, random) => {
  const goal = orderedBoard({ rows: 1, cols: between(4, 6, random) });
  const agrees = (board: Board): boolean =>
    (analyse(board).switches + analyse(board).blankDistance) % 2 === 0;
  const puzzle = drawUntil(
    () => drawPuzzle(goal, [between(3, 4, random)], "away", random),
    ({ board }) => !analyse(board).solvable && agrees(board) === (flaw === "converse"),
  );
  const { cycles, switches: count, blankDistance } = analyse(puzzle.board);
  return {
    opening: "This tray has a single row. Can its board be solved?",
    picture: pictureOf(puzzle),
    steps: [
      step(
        "Each slide is one switch, and moves the blank one step.",
        "That is so in a tray of any shape.",
      ),
      step(
        "So on a solvable board, the switches and the blank’s distance have the same parity.",
        "Both are even on the solved board, and each slide changes both.",
      ),
      step(
        `This board is ${writeCycles(cycles)}: ${switches(count)}, and a distance of ${blankDistance}.`,
        "A cycle of k costs k − 1 switches.",
      ),
      step(
        flaw === "converse"
          ? "The parities agree, so it can be solved."
          : "The parities differ, so it cannot be solved.",
        "Step 2 shows that agreement is necessary, though not that it is enough. In a single row no tile can ever pass another.",
        flaw === "converse",
      ),
    ],
    hint: "“Every solvable board passes the test” and “every board that passes is solvable” are different claims. Which is being used?",
    demonstration: demonstrate(puzzle, "Try to get one tile past another.", "puzzle"),
  };
});

export const lowerBound = argument(["blank-counted", "bound-is-reached"], (flaw, random) => {
  const puzzle = drawSmall(
    "away",
    (analysis) => analysis.solvable && analysis.switches > 2,
    random,
  );
  const { board, goal } = puzzle;
  const distances = board.tiles
    .filter((tile) => tile !== BLANK || flaw === "blank-counted")
    .map((tile) => cellDistance(board, cellOf(board, tile), cellOf(goal, tile)))
    .filter((distance) => distance > 0);
  const total = sum(distances);
  return {
    opening: "This board can be solved. How long is its shortest solution?",
    picture: pictureOf(puzzle),
    steps: [
      step(
        `The distances from home of the misplaced tiles${flaw === "blank-counted" ? " and the blank" : ""} add up to ${writeSum(distances)}.`,
        "Each distance is rows plus columns.",
      ),
      step(
        "Each slide changes that total by exactly 1.",
        "A slide moves one tile by one step. It moves the blank too, so a total that includes the blank changes by 0 or 2.",
        flaw === "blank-counted",
      ),
      step(
        `The goal’s total is 0, so a solution has at least ${total} slides.`,
        "The total can fall by only 1 at a time.",
      ),
      step(
        flaw === "bound-is-reached"
          ? `So the shortest solution has ${total} slides.`
          : `And its length is ${parityOf(total)}, like ${total}.`,
        `Every slide that raises the total needs one more to lower it again, so the length is ${total} plus an even number. Nothing here shows that such detours can be avoided.`,
        flaw === "bound-is-reached",
      ),
    ],
    hint: "Make one slide and work out the total again. Then ask what has been shown to exist.",
    demonstration: demonstrate(puzzle, "A search finds the true length.", "solver"),
  };
});
