import { describe, expect, it } from "vitest";
import { range } from "#maths/lists.ts";
import { closure, loadQuestions, markWith, orbits, sample } from "./sample.ts";

it("marks `types` as listing every permutation would", async () => {
  const described = range(7).map((points) =>
    points < 3
      ? []
      : closure([
          [1, 0, ...range(points - 2, 2)],
          [...range(points - 1, 1), 0],
        ]).map((images) => {
          const lengths = orbits(range(points), (p) => images[p]!).map(({ length }) => length);
          const order = range(12, 1).find((k) => lengths.every((length) => k % length === 0));
          const even = lengths.filter((length) => length % 2 === 0).length % 2 === 0;
          return { type: `${lengths.sort().reverse()}`, order: order!, even };
        }),
  );
  const small = (await sample("types")).filter(({ problem }) => problem.points <= 6);
  expect(new Set(small.map(({ problem }) => problem.task)).size).toBe(3);
  for (const { problem, question } of small) {
    const group = described[problem.points]!.filter(({ even }) => even || !problem.even);
    const answer =
      problem.task === "largest"
        ? Math.max(...group.map(({ order }) => order))
        : group.filter(
            ({ type, order }) => type === `${problem.lengths}` || order === problem.order,
          ).length;
    expect(Object.values(question.answers)).toEqual([String(answer)]);
  }
});

it("marks `reach` as trying every move would", async () => {
  for (const { problem, question } of await sample("reach")) {
    const positions = closure(problem.puzzle.moves).map(String);
    if (problem.task === "count") expect(question.answers.positions).toBe(`${positions.length}`);
    else {
      const verdict = question.answers.verdict ?? "yes";
      expect(verdict === "yes").toBe(positions.includes(`${problem.target}`));
    }
  }
});

describe("a teacher's own question", () => {
  const own = async (kind: string, problem: string, goal?: string) =>
    (await loadQuestions({ kind, problem, ...(goal && { goal }) }))[0]!;

  it("takes any moves that work, and names the order that does not", async () => {
    const question = await own("reach", "(1 2 3), (2 3 4)", "(1 2)(3 4)");
    expect(markWith(question, { moves: "b a b³" }).verdict).toBe("right");
    expect(markWith(question, { moves: "ab" }).mistake).toBe("other-order");
    expect(markWith(question, { verdict: "odd" }).mistake).toBe("obstacle-imagined");
  });

  it("takes either reason when both are true, and then needs no moves", async () => {
    const question = await own("reach", "(1 2 3), (4 5 6)", "(3 4)");
    const verdicts = ["yes", "orbit", "odd", "other"].map(
      (verdict) => question.mark({ verdict }).verdict,
    );
    expect(verdicts).toEqual(["wrong", "right", "right", "wrong"]);
  });

  it("names the repeats that were not divided out", async () => {
    const question = await own("types", "S5", "(1 2)(3 4)");
    const mistakes = [120, 30, 15].map((count) => markWith(question, { count }).mistake);
    expect(mistakes).toEqual(["turns-counted", "equal-cycles-ordered", undefined]);
  });

  it.each([
    ["types", "D6", undefined, "problem"],
    ["types", "S4", "(1 2 3)(4 5)", "goal"],
    ["reach", "S8", "(1 2)", "problem"],
    ["reach", "S3", "(1 9)", "goal"],
  ])("%s refuses %s with %s", async (kind, problem, goal, attribute) => {
    await expect(own(kind, problem, goal)).rejects.toMatchObject({ attribute });
  });
});
