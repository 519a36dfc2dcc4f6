import { countSwitches, parityOf, writeCycles } from "#maths/permutation/permutation.ts";
import { BLANK } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { msg } from "#words/message.ts";
import { demonstrate, pictureOf } from "../boards.ts";
import { writeSum } from "../wording.ts";
import { FOLLOWS, step, wrongStep, type Argument } from "./argument.ts";
import type { Drawn } from "./problems.ts";

export function verdict({ flaw, ...puzzle }: Drawn<"verdict">): Argument {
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
    opening: msg("Here is an attempt to decide whether this board can be solved."),
    picture: pictureOf(puzzle),
    steps: [
      step(
        msg("In cycles, the board is {cycles}.", { cycles: writeCycles(written) }),
        msg("The blank, 0, sits in the home of {tile}, and going on from there gives {cycles}.", {
          tile: cycles[0]![1]!,
          cycles: writeCycles(cycles),
        }),
        flaw === "backwards" || flaw === "blank-left-out",
      ),
      step(
        msg("So the fewest switches is {sum}.", { sum: writeSum(costs) }),
        msg("A cycle of k costs k − 1 switches, because the last switch puts two things right."),
        flaw === "k-switches",
      ),
      step(
        msg("The blank is {distance, plural, one {# step} other {# steps}} from home.", {
          distance: blankDistance,
        }),
        msg("Count rows plus columns to the bottom right corner."),
      ),
      step(
        msg(
          "To be solvable, the board needs an {needed, select, even {even} other {odd}} number of switches.",
          { needed },
        ),
        msg(
          "Each slide is one switch, and the blank needs an {parity, select, even {even} other {odd}} number of slides to get home.",
          { parity: parityOf(blankDistance) },
        ),
        flaw === "colour-ignored",
      ),
      step(
        msg(
          "Its number is {parity, select, even {even} other {odd}}, so it {agrees, select, true {can} other {cannot}} be solved.",
          { parity: count, agrees: count === needed },
        ),
        msg(
          "A board can be solved exactly when its switches and the blank’s steps have the same parity.",
        ),
      ),
    ],
    hint: msg("Work the board out for yourself first, then compare line by line."),
    demonstration: demonstrate(puzzle, msg("Compare each line of the argument with this one.")),
  };
}

export function searching({ flaw, limit, ...puzzle }: Drawn<"searching">): Argument {
  const conclusion = step(
    msg("So this board cannot be solved."),
    msg("Solving it would take a sequence of slides that reaches the goal."),
  );
  const versions = {
    "some-for-all": {
      opening: msg(
        "Suppose that a computer tries {limit, number} random sequences of slides on this board, and none solves it.",
        { limit },
      ),
      steps: [
        step(
          msg("Every slide can be undone by sliding the same tile back."),
          msg("The tile that has just moved is still next to the blank."),
        ),
        step(
          msg("So no attempt was spoilt by a slide that could not be taken back."),
          msg("From any board it reached, it could have gone back to the start."),
        ),
        wrongStep(
          msg("With {limit, number} fair attempts failing, every sequence must fail.", { limit }),
          msg(
            "There are endlessly many sequences, and {limit, number} failures do not settle the rest. In fact this board can be solved.",
            { limit },
          ),
        ),
        conclusion,
      ],
    },
    "short-for-all": {
      opening: msg(
        "A computer tries every sequence of up to {limit} slides on this board, and none solves it.",
        { limit },
      ),
      steps: [
        step(
          msg("So any solution has more than {limit} slides.", { limit }),
          msg("Every shorter sequence has been tried."),
        ),
        wrongStep(
          msg("A longer sequence is made of short ones, and those all fail, so it fails too."),
          msg(
            "The later parts start from other boards, which were never tried. In fact this board can be solved.",
          ),
        ),
        step(msg("So no sequence of any length reaches the goal."), FOLLOWS),
        conclusion,
      ],
    },
    none: {
      opening: msg(
        "A computer lists this board, then every board one slide from a listed one, until nothing new turns up. The goal is not on its list.",
      ),
      steps: [
        step(
          msg("One slide from a listed board always gives a listed board."),
          msg("Otherwise something new would have turned up."),
        ),
        step(
          msg("So any sequence of slides from this board stays on the list."),
          msg("It starts on the list, and no single slide can leave it."),
        ),
        step(
          msg("So no sequence of any length reaches the goal."),
          msg("The goal is not on the list."),
        ),
        conclusion,
      ],
    },
  };
  return {
    ...versions[flaw],
    picture: pictureOf(puzzle),
    hint: msg("Has every possible sequence of slides really been ruled out?"),
    demonstration: demonstrate(puzzle, msg("Parity settles the matter with no search at all.")),
  };
}

export function switchesAsSlides({ flaw, ...puzzle }: Drawn<"switchesAsSlides">): Argument {
  const { cycles, switches: count } = analyse(puzzle.board);
  return {
    opening: msg("How many slides does this board need?"),
    picture: pictureOf(puzzle),
    steps: [
      step(
        msg("In cycles, the board is {cycles}.", { cycles: writeCycles(cycles) }),
        msg("Each number sits in the home of the next."),
      ),
      step(
        msg(
          "So it can be put right in {count, plural, one {# switch} other {# switches}}, and no fewer.",
          { count },
        ),
        msg("A cycle of k costs k − 1 switches."),
      ),
      step(
        flaw === "switch-is-slide"
          ? msg("Every switch is a slide.")
          : msg("Every slide is a switch."),
        msg(
          "A slide switches the blank with a neighbour. Most switches are not slides: they lift tiles out of the tray.",
        ),
        flaw === "switch-is-slide",
      ),
      step(
        flaw === "none"
          ? msg("So the board needs at least {count} slides.", { count })
          : msg("So the board can be solved in {count} slides.", { count }),
        msg(
          "Slides are switches, so fewer than {count} cannot do it. It may take far more, since most switches are not slides.",
          { count },
        ),
        flaw === "bound-is-reached",
      ),
    ],
    hint: msg("Which switches can really be made without lifting a tile out?"),
    demonstration: demonstrate(
      puzzle,
      msg("Compare the length of a real solution with the number of switches."),
      "solver",
    ),
  };
}
