import { expect, it } from "vitest";
import { argumentOf } from "#exercises/flaw/kind.ts";
import { say } from "#words/message.ts";
import { byHand, sample, usualOrder } from "./sample.ts";

const samples = (await sample("flaw")).map((one) => ({
  ...one,
  problem: { ...one.problem.drawn, ...argumentOf(one.problem) },
}));

it("has one wrong step in a flawed argument, and none in a sound one", () => {
  for (const { problem } of samples) {
    const wrong = problem.steps.filter(({ isWrong }) => isWrong);
    expect(wrong).toHaveLength(problem.flaw === "none" ? 0 : 1);
  }
});

it("tells a sound step from one that comes too late, and from missing the flaw", () => {
  for (const { problem, question } of samples) {
    const flawed = problem.steps.findIndex(({ isWrong }) => isWrong);
    problem.steps.forEach((_, index) => {
      const { verdict, mistake } = question.mark({ step: String(index + 1) });
      const expected = flawed >= 0 && index > flawed ? "too-late" : "sound-step";
      expect(mistake ?? verdict).toBe(index === flawed ? "right" : expected);
    });
    const { verdict, mistake } = question.mark({ step: "none" });
    expect(mistake ?? verdict).toBe(flawed < 0 ? "right" : "flaw-missed");
  }
});

it("reaches the true verdict on a board whenever it is sound", () => {
  const judged = samples.filter(
    ({ problem }) =>
      problem.flaw === "none" && /can(not)? be solved\.$/.test(say(problem.steps.at(-1).text)),
  );
  expect(judged.length).toBeGreaterThan(10);
  for (const { problem } of judged) {
    const { tiles, cols } = problem.picture.board;
    const { solvable } = byHand(tiles, usualOrder(tiles.length), cols);
    expect(say(problem.steps.at(-1).text).includes("cannot")).toBe(!solvable);
  }
});

it("cannot be passed by always choosing the same step", () => {
  for (const level of [1, 2, 3]) {
    const answers = samples.filter((one) => one.level === level).map((one) => one.question.answers);
    const alike = Object.values(Object.groupBy(answers, ({ step }) => step));
    expect(Math.max(...alike.map((group) => group!.length))).toBeLessThan(answers.length / 2);
  }
});
