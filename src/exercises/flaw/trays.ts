import { range } from "#maths/lists.ts";
import { parityOf } from "#maths/permutation/permutation.ts";
import { switchCells } from "#maths/sliding/board.ts";
import { msg } from "#words/message.ts";
import { demonstrate, pictureOf } from "../boards.ts";
import { step, type Argument } from "./argument.ts";
import type { Drawn } from "./problems.ts";

export function countingBoards({ flaw, goal }: Drawn<"countingBoards">): Argument {
  const cells = goal.tiles.length;
  const choices = range(cells).map((used) => (flaw === "choices-reused" ? cells : cells - used));
  const sign = flaw === "choices-added" ? "+" : "×";
  const total = choices.reduce((a, b) => (sign === "+" ? a + b : a * b));
  return {
    opening: msg("How many boards can sliding reach in this {rows}×{cols} tray?", {
      rows: goal.rows,
      cols: goal.cols,
    }),
    picture: pictureOf({ board: goal, goal }),
    steps: [
      step(
        msg("Filling the tray by hand, there are {cells} choices for the first cell.", { cells }),
        msg("It takes one of the {tiles} tiles, or the blank.", { tiles: cells - 1 }),
      ),
      step(
        flaw === "choices-reused"
          ? msg("Each cell after that has {cells} choices too.", { cells })
          : msg("Each cell after that has one choice fewer than the last."),
        msg("Whatever has been placed cannot be used again."),
        flaw === "choices-reused",
      ),
      step(
        msg("That makes {working} = {total, number} boards.", {
          working: [choices[0], choices[1], "…", choices.at(-1)].join(` ${sign} `),
          total,
        }),
        msg(
          "Every choice for one cell goes with every choice for the next, so the choices multiply.",
        ),
        flaw === "choices-added",
      ),
      step(
        flaw === "all-reachable"
          ? msg("Sliding reaches exactly that many.")
          : msg("Sliding reaches at most that many."),
        msg(
          "Filling by hand can make any board. Sliding cannot: it never switches just two tiles.",
        ),
        flaw === "all-reachable",
      ),
    ],
    hint: msg("Try the same reasoning on a tray so small that you can list its boards."),
    demonstration: demonstrate(
      { goal, board: switchCells(goal, 0, 1) },
      msg("This board can be made by hand, but not by sliding."),
    ),
  };
}

export function colours({ flaw, goal, slides }: Drawn<"colours">): Argument {
  return {
    opening: msg(
      "Colour the tray like a chequerboard, with the blank’s home an even cell. Somebody starts from the solved board and makes {slides} slides.",
      { slides },
    ),
    picture: pictureOf({ board: goal, goal }),
    steps: [
      step(
        msg("Each slide moves the blank to a cell beside, above or below it."),
        msg("The blank changes places with a neighbouring tile."),
      ),
      step(
        flaw === "colour-kept"
          ? msg("So only a slide up or down changes the colour under the blank.")
          : msg("So each slide changes the colour under the blank."),
        msg("On a chequerboard, all four neighbours of a cell have the other colour."),
        flaw === "colour-kept",
      ),
      step(
        flaw === "colour-kept"
          ? msg("After {slides} slides it could be on either colour.", { slides })
          : msg(
              "After {slides} slides it is on an {colour, select, even {even} other {odd}} cell.",
              { slides, colour: flaw === "none" ? "odd" : "even" },
            ),
        msg(
          "The colour has changed {slides} times, and {slides} is {parity, select, even {even} other {odd}}.",
          { slides, parity: parityOf(slides) },
        ),
        flaw === "miscounted",
      ),
      step(
        msg(
          "So the blank {flaw, select, none {cannot} converse {must} other {might}} be back at home.",
          { flaw },
        ),
        msg("The blank’s home is an even cell, though it is not the only one."),
        flaw === "converse",
      ),
    ],
    hint: msg("Try it with two slides, and then with three."),
    demonstration: demonstrate(
      { board: goal, goal },
      msg("Slide some tiles, counting as you go, and see when the blank can be at home."),
      "puzzle",
    ),
  };
}
