import { describe, expect, it } from "vitest";
import {
  brackets,
  byHand,
  expectMistakes,
  markWith,
  orbits,
  respell,
  sample,
  usualOrder,
} from "./sample.ts";

const work = ({ board, goal }) => byHand(board.tiles, goal.tiles, board.cols);
const workUsual = ({ board }) => byHand(board.tiles, usualOrder(board.tiles.length), board.cols);

/** Cycles in one fixed form, so that equal answers are equal text. */
function tidy(cycles: number[][]) {
  const image = (point: number) => {
    const cycle = cycles.find((other) => other.includes(point))!;
    return cycle[(cycle.indexOf(point) + 1) % cycle.length];
  };
  const points = cycles.flat().toSorted((a, b) => a - b);
  return brackets(orbits(points, image));
}

describe("solvable", async () => {
  const samples = await sample("solvable");

  it("agrees with sorting the board by hand", () => {
    for (const { problem, question } of samples) {
      const { switches, distance, solvable } = work(problem);
      const typed = { switches, distance, solvable: solvable ? "Yes" : "No" };
      expect(markWith(question, typed).verdict).toBe("right");
    }
  });

  it("recognises each way to miscount the switches", () => {
    expectMistakes(samples, "switches", {
      "k-switches": (problem) => work(problem).cycles.flat().length,
      "blank-left-out": (problem) =>
        work(problem).cycles.flat().filter(Boolean).length - work(problem).cycles.length,
      "one-long-cycle": (problem) => work(problem).cycles.flat().length - 1,
      "goal-ignored": (problem) => workUsual(problem).switches,
    });
  });

  it("recognises each way to mismeasure the blank", () => {
    expectMistakes(samples, "distance", {
      // Read backwards, the blank sits in the home of the tile that is really in its own.
      backwards({ board, shownAs }) {
        const cell = board.tiles.at(-1) - 1;
        return shownAs === "cycles" && 6 - Math.floor(cell / 4) - (cell % 4);
      },
      "goal-ignored": (problem) => workUsual(problem).distance,
      diagonal: (problem) => Math.max(work(problem).down, work(problem).across),
      "squares-not-steps": (problem) => work(problem).distance + 1,
    });
  });

  it("recognises a verdict that ignores the blank's colour", () => {
    expectMistakes(samples, "solvable", {
      "colour-ignored": (problem) => (work(problem).switches % 2 ? "no" : "yes"),
      "rule-reversed": (problem) =>
        work(problem).distance % 2 === 0 && (work(problem).solvable ? "no" : "yes"),
    });
  });
});

describe("cycles", async () => {
  const samples = await sample("cycles");

  it("accepts rotated and reordered cycles, and a tile at home in a bracket of its own", () => {
    for (const { problem, question } of samples) {
      const { cycles } = work(problem);
      const atHome = problem.board.tiles.find((tile) => !cycles.flat().includes(tile));
      const forms = [0, 1, 2, 3, 4].map((turn) => respell(cycles, turn));
      if (atHome !== undefined) forms.push(`${brackets(cycles)}(${atHome})`);
      for (const text of forms) expect(question.mark({ cycles: text }).verdict, text).toBe("right");
    }
  });

  it("recognises each way to miswrite them", () => {
    const several = (problem) => work(problem).cycles.length > 1;
    expectMistakes(samples, "cycles", {
      backwards: (problem) => tidy(work(problem).cycles.map((cycle) => cycle.toReversed())),
      "blank-left-out": (problem) =>
        tidy(work(problem).cycles.map((cycle) => cycle.filter(Boolean))),
      "goal-ignored": (problem) => tidy(workUsual(problem).cycles),
      "one-backwards"(problem) {
        const [first, ...rest] = work(problem).cycles;
        return tidy([first.toReversed(), ...rest]);
      },
      "cycle-missed": (problem) => several(problem) && tidy(work(problem).cycles.slice(0, -1)),
      "one-long-cycle": (problem) => several(problem) && tidy([work(problem).cycles.flat()]),
      "tile-at-home"(problem) {
        const [first, ...rest] = work(problem).cycles;
        const home = problem.board.tiles.find((tile, cell) => tile === problem.goal.tiles[cell]);
        return home !== undefined && tidy([[...first, home], ...rest]);
      },
    });
  });
});

describe("repair", async () => {
  const samples = (await sample("repair")).filter((_, index) => index % 3 === 0);
  const after = ({ board, goal }, a: number, b: number) => {
    const tiles = board.tiles.map((tile) => (tile === a ? b : tile === b ? a : tile));
    return byHand(tiles, goal.tiles, board.cols);
  };

  it("accepts every switch that does what is asked, and names the fault in every other", () => {
    const named = new Set<string>();
    for (const { problem, question } of samples) {
      const before = work(problem);
      expect(before.solvable).toBe(false);
      for (const a of problem.board.tiles) {
        for (const b of problem.board.tiles.filter((tile) => tile > a)) {
          const { solvable, switches, cycles } = after(problem, a, b);
          const isAsked = {
            nothing: true,
            blank: a === 0,
            split: a === 0 && switches < before.switches,
            join: a === 0 && cycles.length === 1 && switches > before.switches,
          }[problem.demand];
          const { verdict, mistake } = markWith(question, { pair: `${b} ${a}`, switches });
          expect(verdict).toBe(solvable && isAsked ? "right" : "wrong");
          if (verdict === "wrong") named.add(mistake!);
          if (!solvable) expect(["slide", "colour-ignored"]).toContain(mistake);
        }
      }
    }
    expect([...named].sort()).toEqual([
      "blank-not-used",
      "colour-ignored",
      "home-tile-moved",
      "joins",
      "slide",
      "splits",
    ]);
  });

  it("reads a pair however it is put", () => {
    for (const { question } of samples.filter(({ level }) => level > 1)) {
      const tile = question.answers.pair.split(" ")[1];
      const forms = [`(0 ${tile})`, `${tile},0`, `swap ${tile} with the blank`, `0-${tile}`];
      for (const pair of forms) expect(markWith(question, { pair }).verdict, pair).toBe("right");
    }
  });

  it("recognises a count that was not made again", () => {
    expectMistakes(
      samples.filter(({ level }) => level < 3),
      "switches",
      { "not-recounted": (problem) => work(problem).switches },
    );
  });
});
