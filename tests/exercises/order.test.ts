import { describe, expect, it } from "vitest";
import { range } from "#maths/lists.ts";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import {
  expectMistakes,
  imagesOf,
  loadQuestions,
  markWith,
  orbits,
  sample,
  through,
} from "./sample.ts";

const POINTS = range(10, 1);
const cyclesIn = (text: string) =>
  text.match(/\d[\d ]*(?=\))/g)!.map((cycle) => cycle.split(" ").map(Number));

/** A power is the one form that only this kind has. */
function imageIn(problem: any, compose?: string) {
  if (!problem.text) return imagesOf(problem, compose);
  const times = Number(problem.text.split("^")[1]);
  return through(range(times).flatMap(() => cyclesIn(problem.text)));
}

function repeatsUntilHome(image: (point: number) => number) {
  let [row, repeats] = [POINTS.map(image), 1];
  for (; String(row) !== String(POINTS); repeats++) row = row.map(image);
  return repeats;
}

describe("order", () => {
  it.each(COMPOSE_ORDERS)(
    "takes just the number of repeats that first gets home, %s",
    async (compose) => {
      for (const { problem, question } of await sample("order", compose)) {
        const taken = range(64).filter(
          (order) => markWith(question, { order }).verdict === "right",
        );
        expect(taken).toEqual([repeatsUntilHome(imageIn(problem, compose))]);
      }
    },
  );

  it("recognises each mistake", async () => {
    const lengths = (problem: any) => orbits(POINTS, imageIn(problem)).map(({ length }) => length);
    const add = (numbers: number[]) => numbers.reduce((a, b) => a + b);
    expectMistakes(await sample("order"), "order", {
      "lengths-multiplied": (problem) => lengths(problem).reduce((a, b) => a * b),
      "lengths-added": (problem) => add(lengths(problem)),
      "longest-cycle": (problem) => Math.max(...lengths(problem)),
      "switches-counted": (problem) => add(lengths(problem).map((length) => length - 1)),
      "row-as-cycle": ({ bottom }) => bottom?.length,
      "power-ignored": ({ text }) => text && repeatsUntilHome(through(cyclesIn(text))),
      "overlap-ignored": ({ cycles }) =>
        cycles && range(60, 1).find((k) => cycles.every(({ length }) => k % length === 0)),
    });
  });

  it.each([
    ["(1 2 3 4)(5 6)", "4"],
    ["(1 2)(2 3)", "3"],
    ["[2, 1, 4, 5, 3]", "6"],
    ["(1 2 3 4 5 6)^4", "3"],
    ["(1 2)(1 2)", "1"],
  ])("asks a teacher's own %s", async (problem, order) => {
    const [question] = await loadQuestions({ kind: "order", problem });
    expect([question.answers, question.mark({ order }).verdict]).toEqual([{ order }, "right"]);
  });
});
