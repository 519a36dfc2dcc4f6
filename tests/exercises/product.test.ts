import { describe, expect, it } from "vitest";
import { brackets, expectMistakes, orbits, respell, sample } from "./sample.ts";

const POINTS = Array.from({ length: 12 }, (_, index) => index + 1);
type Cycles = number[][];

const undo = (cycles: Cycles) => cycles.map((cycle) => cycle.toReversed());
const through = (point: number, cycle: number[]) =>
  cycle.includes(point) ? cycle[(cycle.indexOf(point) + 1) % cycle.length] : point;
/** Carries each point through the factors, first to last. */
const carry = (factors: Cycles[]) =>
  orbits(POINTS, (point) => factors.flat().reduce(through, point));

function repeatsToHome(cycles: Cycles) {
  let repeats = 1;
  while (carry(Array(repeats).fill(cycles)).length > 0) repeats++;
  return repeats;
}

describe.each(["left-to-right", "right-to-left"] as const)("product, %s", async (compose) => {
  const samples = await sample("product", compose);
  const times = (...written: Cycles[]) =>
    carry(compose === "left-to-right" ? written : written.toReversed());
  const written = ({ task, factors, exponent }): Cycles[] => {
    const [a, b] = factors;
    if (task === "invert") return factors.toReversed().map(undo);
    if (task === "power") return Array(exponent).fill(a);
    if (task === "conjugate") return [undo(a), b, a];
    return task === "solve" ? [undo(a), b] : factors;
  };
  const truth = (problem) => times(...written(problem));
  const orders = samples.filter(({ problem }) => problem.task === "order");
  const others = samples.filter(({ problem }) => problem.task !== "order");

  it("agrees with carrying each point through, in any spelling", () => {
    others.forEach(({ problem, question }, turn) => {
      expect(question.mark({ cycles: respell(truth(problem), turn) }).verdict).toBe("right");
    });
    for (const { problem, question } of orders) {
      expect(question.answers.order).toBe(String(repeatsToHome(truth(problem))));
    }
  });

  it("does not take the question, copied out, for its answer", () => {
    for (const { problem, question } of others.filter(({ problem }) => problem.factors[1])) {
      const cycles = problem.factors.map(brackets).join("");
      expect(question.mark({ cycles }).verdict).toBe("unread");
    }
  });

  it("recognises each wrong product", () => {
    expectMistakes(others, "cycles", {
      "other-order": (problem) => brackets(times(...written(problem).toReversed())),
      backwards: (problem) => brackets(carry([undo(truth(problem))])),
      unchanged: ({ task, factors }) =>
        ["invert", "power"].includes(task) && brackets(times(...factors)),
      "off-by-one": (problem) =>
        problem.task === "power" && brackets(times(...written(problem).slice(1))),
      cancelled: ({ task, factors }) => task === "conjugate" && brackets(times(factors[1])),
      "not-inverted": ({ task, factors }) => task === "solve" && brackets(times(...factors)),
    });
  });

  it("recognises each wrong order", () => {
    const lengths = (problem) => truth(problem).map((cycle) => cycle.length);
    // As if every bracket had numbers of its own.
    const apart = (cycles: Cycles) => {
      let repeats = 1;
      while (cycles.some((cycle) => repeats % cycle.length)) repeats++;
      return repeats;
    };
    expectMistakes(orders, "order", {
      "overlap-ignored": ({ factors }) => apart(factors.flat()),
      "lengths-multiplied": (problem) => lengths(problem).reduce((a, b) => a * b),
      "lengths-added": (problem) => truth(problem).flat().length,
      "longest-cycle": (problem) => Math.max(...lengths(problem)),
      "switches-counted": (problem) => truth(problem).flat().length - truth(problem).length,
    });
  });
});
