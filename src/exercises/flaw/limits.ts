import { sum } from "#maths/lists.ts";
import { countInversions } from "#maths/permutation/inversions.ts";
import { parityOf, writeCycles } from "#maths/permutation/permutation.ts";
import { BLANK, cellDistance, cellOf, type Board } from "#maths/sliding/board.ts";
import { analyse, withoutBlank } from "#maths/sliding/parity.ts";
import { msg } from "#words/message.ts";
import { demonstrate, explainVerdict, pictureOf } from "../boards.ts";
import { sentences, writeSum } from "../wording.ts";
import { FOLLOWS, step, wrongStep, type Argument, type Step } from "./argument.ts";
import type { Drawn } from "./problems.ts";

export function inversions({ flaw, ...puzzle }: Drawn<"inversions">): Argument {
  const tiles = withoutBlank(puzzle.board);
  const { cols } = puzzle.board;
  const passed = cols - 1;
  return {
    opening: msg(
      "An inversion is a pair of tiles with the larger one first. Do they show that this board cannot be solved?",
    ),
    picture: pictureOf(puzzle),
    steps: [
      step(
        msg(
          "Read row by row, the tiles have {count, plural, one {# inversion} other {# inversions}}. The goal has none.",
          { count: countInversions(flaw === "blank-counted" ? puzzle.board.tiles : tiles) },
        ),
        msg(
          "The blank is not a tile. The list {list} has {count, plural, one {# inversion} other {# inversions}}.",
          { list: tiles.join(" "), count: countInversions(tiles) },
        ),
        flaw === "blank-counted",
      ),
      step(
        msg("A sideways slide leaves the order of the tiles alone."),
        msg("The tile passes only the blank, which is not in the list."),
      ),
      step(
        msg("A slide up or down carries one tile past {passed} others.", { passed }),
        msg(
          "The board is {cols} wide, so {passed} cells lie between a cell and the one below it.",
          { cols, passed },
        ),
      ),
      step(
        msg("So no slide changes whether the number of inversions is even or odd."),
        msg(
          "Each tile that is passed changes the count by one, up or down, so passing {passed} changes it by an {parity, select, even {even} other {odd}} number.",
          { passed, parity: parityOf(passed) },
        ),
        flaw === "even-width",
      ),
      step(
        msg("An odd count can never become 0, so the board cannot be solved."),
        msg("0 is even."),
      ),
    ],
    hint: msg("Count the inversions yourself. Then slide one tile up or down, and count again."),
    demonstration: demonstrate(
      puzzle,
      msg("Cycles and the blank’s colour give the true verdict, on any width."),
    ),
  };
}

function againstUsualOrder(which: "board" | "goal", board: Board): Step {
  const usual = analyse(board);
  return step(
    msg(
      "Against the usual order, {which, select, goal {the goal} other {the board}} is {cycles}, with the blank {distance, plural, one {# step} other {# steps}} from the last cell. So it {solvable, select, true {can} other {cannot}} reach the usual order.",
      {
        which,
        cycles: writeCycles(usual.cycles),
        distance: usual.blankDistance,
        solvable: usual.solvable,
      },
    ),
    sentences(
      msg("That is {count, plural, one {# switch} other {# switches}}.", { count: usual.switches }),
      explainVerdict(usual),
    ),
  );
}

export function otherGoal({ flaw, ...puzzle }: Drawn<"otherGoal">): Argument {
  const [board, goal] = [
    againstUsualOrder("board", puzzle.board),
    againstUsualOrder("goal", puzzle.goal),
  ];
  const versions = {
    none: [
      board,
      goal,
      step(
        msg(
          "If the board could reach the goal, the goal could go back to the board and on to the usual order.",
        ),
        msg("Every slide can be undone."),
      ),
      step(
        msg("So the board cannot reach the goal."),
        msg("Otherwise the goal could reach the usual order, and it cannot."),
      ),
    ],
    "goal-ignored": [
      board,
      step(
        msg("The goal holds the same tiles as the usual order."),
        msg("Only their places differ."),
      ),
      wrongStep(
        msg("So the usual order can be slid into the goal."),
        msg("The usual order reaches only half of all boards, and this goal is in the other half."),
      ),
      step(msg("So the board can reach the goal, by way of the usual order."), FOLLOWS),
    ],
    "both-unsolvable": [
      board,
      goal,
      wrongStep(
        msg("Two boards that cannot reach the usual order cannot reach each other."),
        msg(
          "There are only two halves. Two boards that are outside one half are together in the other, so each can reach the other.",
        ),
      ),
      step(msg("So the board cannot reach the goal."), FOLLOWS),
    ],
  };
  return {
    opening: msg("Can sliding turn this board into its goal?"),
    picture: pictureOf(puzzle),
    steps: versions[flaw],
    hint: msg(
      "The boards fall into two halves. Which half is the board in, and which is the goal in?",
    ),
    demonstration: demonstrate(
      puzzle,
      msg("Here the board is compared with its own goal directly."),
    ),
  };
}

export function singleRow({ flaw, ...puzzle }: Drawn<"singleRow">): Argument {
  const { cycles, switches: count, blankDistance } = analyse(puzzle.board);
  return {
    opening: msg("This tray has a single row. Can its board be solved?"),
    picture: pictureOf(puzzle),
    steps: [
      step(
        msg("Each slide is one switch, and moves the blank one step."),
        msg("That is so in a tray of any shape."),
      ),
      step(
        msg("So on a solvable board, the switches and the blank’s distance have the same parity."),
        msg("Both are even on the solved board, and each slide changes both."),
      ),
      step(
        msg(
          "This board is {cycles}: {count, plural, one {# switch} other {# switches}}, and a distance of {distance}.",
          { cycles: writeCycles(cycles), count, distance: blankDistance },
        ),
        msg("A cycle of k costs k − 1 switches."),
      ),
      step(
        flaw === "converse"
          ? msg("The parities agree, so it can be solved.")
          : msg("The parities differ, so it cannot be solved."),
        msg(
          "Step 2 shows that agreement is necessary, though not that it is enough. In a single row no tile can ever pass another.",
        ),
        flaw === "converse",
      ),
    ],
    hint: msg(
      "“Every solvable board passes the test” and “every board that passes is solvable” are different claims. Which is being used?",
    ),
    demonstration: demonstrate(puzzle, msg("Try to get one tile past another."), "puzzle"),
  };
}

export function lowerBound({ flaw, ...puzzle }: Drawn<"lowerBound">): Argument {
  const { board, goal } = puzzle;
  const distances = board.tiles
    .filter((tile) => tile !== BLANK || flaw === "blank-counted")
    .map((tile) => cellDistance(board, cellOf(board, tile), cellOf(goal, tile)))
    .filter((distance) => distance > 0);
  const total = sum(distances);
  return {
    opening: msg("This board can be solved. How long is its shortest solution?"),
    picture: pictureOf(puzzle),
    steps: [
      step(
        msg(
          "The distances from home of the misplaced tiles{hasBlank, select, true { and the blank} other {}} add up to {sum}.",
          { hasBlank: flaw === "blank-counted", sum: writeSum(distances) },
        ),
        msg("Each distance is rows plus columns."),
      ),
      step(
        msg("Each slide changes that total by exactly 1."),
        msg(
          "A slide moves one tile by one step. It moves the blank too, so a total that includes the blank changes by 0 or 2.",
        ),
        flaw === "blank-counted",
      ),
      step(
        msg("The goal’s total is 0, so a solution has at least {total} slides.", { total }),
        msg("The total can fall by only 1 at a time."),
      ),
      step(
        flaw === "bound-is-reached"
          ? msg("So the shortest solution has {total} slides.", { total })
          : msg("And its length is {parity, select, even {even} other {odd}}, like {total}.", {
              total,
              parity: parityOf(total),
            }),
        msg(
          "Every slide that raises the total needs one more to lower it again, so the length is {total} plus an even number. Nothing here shows that such detours can be avoided.",
          { total },
        ),
        flaw === "bound-is-reached",
      ),
    ],
    hint: msg(
      "Make one slide and work out the total again. Then ask what has been shown to exist.",
    ),
    demonstration: demonstrate(puzzle, msg("A search finds the true length."), "solver"),
  };
}
