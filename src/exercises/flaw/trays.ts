import { range } from "#maths/lists.ts";
import { parityOf } from "#maths/permutation/permutation.ts";
import { orderedBoard, switchCells } from "#maths/sliding/board.ts";
import { formatNumber } from "#words/format.ts";
import { demonstrate, pictureOf } from "../boards.ts";
import { between, LARGE, usualGoal } from "../draw.ts";
import { argument, step } from "./argument.ts";

export const countingBoards = argument(
  ["choices-reused", "choices-added", "all-reachable"],
  (flaw, random) => {
    const goal = orderedBoard({ rows: between(2, 3, random), cols: between(2, 4, random) });
    const cells = goal.tiles.length;
    const choices = range(cells).map((used) => (flaw === "choices-reused" ? cells : cells - used));
    const sign = flaw === "choices-added" ? "+" : "×";
    const total = choices.reduce((a, b) => (sign === "+" ? a + b : a * b));
    return {
      opening: `How many boards can sliding reach in this ${goal.rows}×${goal.cols} tray?`,
      picture: pictureOf({ board: goal, goal }),
      steps: [
        step(
          `Filling the tray by hand, there are ${cells} choices for the first cell.`,
          `It takes one of the ${cells - 1} tiles, or the blank.`,
        ),
        step(
          `Each cell after that has ${flaw === "choices-reused" ? `${cells} choices too` : "one choice fewer than the last"}.`,
          "Whatever has been placed cannot be used again.",
          flaw === "choices-reused",
        ),
        step(
          `That makes ${[choices[0], choices[1], "…", choices.at(-1)].join(` ${sign} `)} = ${formatNumber(total)} boards.`,
          "Every choice for one cell goes with every choice for the next, so the choices multiply.",
          flaw === "choices-added",
        ),
        step(
          `Sliding reaches ${flaw === "all-reachable" ? "exactly" : "at most"} that many.`,
          "Filling by hand can make any board. Sliding cannot: it never switches just two tiles.",
          flaw === "all-reachable",
        ),
      ],
      hint: "Try the same reasoning on a tray so small that you can list its boards.",
      demonstration: demonstrate(
        { goal, board: switchCells(goal, 0, 1) },
        "This board can be made by hand, but not by sliding.",
      ),
    };
  },
);

export const colours = argument(["converse", "colour-kept", "miscounted"], (flaw, random) => {
  const goal = usualGoal(LARGE, random);
  const slides = 2 * between(5, 40, random) + Number(flaw !== "converse");
  const ending = { none: "cannot", converse: "must", "colour-kept": "might", miscounted: "might" }[
    flaw
  ];
  return {
    opening: `Colour the tray like a chequerboard, with the blank’s home an even cell. Somebody starts from the solved board and makes ${slides} slides.`,
    picture: pictureOf({ board: goal, goal }),
    steps: [
      step(
        "Each slide moves the blank to a cell beside, above or below it.",
        "The blank changes places with a neighbouring tile.",
      ),
      step(
        `So ${flaw === "colour-kept" ? "only a slide up or down" : "each slide"} changes the colour under the blank.`,
        "On a chequerboard, all four neighbours of a cell have the other colour.",
        flaw === "colour-kept",
      ),
      step(
        `After ${slides} slides it ${flaw === "colour-kept" ? "could be on either colour" : `is on an ${flaw === "none" ? "odd" : "even"} cell`}.`,
        `The colour has changed ${slides} times, and ${slides} is ${parityOf(slides)}.`,
        flaw === "miscounted",
      ),
      step(
        `So the blank ${ending} be back at home.`,
        "The blank’s home is an even cell, though it is not the only one.",
        flaw === "converse",
      ),
    ],
    hint: "Try it with two slides, and then with three.",
    demonstration: demonstrate(
      { board: goal, goal },
      "Slide some tiles, counting as you go, and see when the blank can be at home.",
      "puzzle",
    ),
  };
});
