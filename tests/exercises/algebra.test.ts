import { describe, expect, it } from "vitest";
import { COMPOSE_ORDERS } from "#maths/permutation/permutation.ts";
import { say } from "#words/message.ts";
import { brackets, imagesOf, loadQuestions, markWith, orbits, respell, sample } from "./sample.ts";

const POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const backwards = (cycles: number[][]) => brackets(cycles.map((cycle) => cycle.toReversed()));

describe.each(COMPOSE_ORDERS)("worked %s", (compose) => {
  it("gives a sign that agrees with the inversions, from any count that can make it", async () => {
    const samples = await sample("sign", compose);
    for (const { problem, question } of samples) {
      const row = POINTS.map(imagesOf(problem, compose));
      const inversions = row.flatMap((a, at) => row.slice(at).filter((b) => b < a)).length;
      const [parity, other] = inversions % 2 ? ["odd", "even"] : ["even", "odd"];
      expect(markWith(question, { switches: inversions, parity }).verdict).toBe("right");
      expect(markWith(question, { switches: inversions + 1, parity }).verdict).toBe("wrong");
      expect(markWith(question, { parity: other }).mistake).toBe("parity-reversed");
      const cycles = problem.cycles ?? orbits(POINTS, imagesOf(problem, compose));
      expect(markWith(question, { switches: cycles.flat().length }).mistake).toBe("k-switches");
    }
    const even = samples.filter(({ question }) => question.answers.parity === "even");
    expect(even.length / samples.length).toBeCloseTo(0.5, 1);
  });

  it("accepts any switches that make the permutation, and no others", async () => {
    for (const { problem, question } of await sample("transpositions", compose)) {
      const image = imagesOf(problem, compose);
      // Sorting the row by neighbours undoes it, so those switches in that order make it.
      const row = POINTS.map(image);
      const acting: number[][] = [];
      for (let at = 0; at < row.length - 1; at++) {
        if (row[at] < row[at + 1]) continue;
        [row[at], row[at + 1]] = [row[at + 1], row[at]];
        acting.push([at + 1, at + 2]);
        at = -1;
      }
      const pairs = compose === "left-to-right" ? acting : acting.toReversed();
      const mark = (some: number[][]) => question.mark({ switches: brackets(some) });
      expect(mark(pairs).verdict).toBe("right");
      expect(mark([[1, 9], [9, 1], ...pairs]).verdict).toBe("right");
      expect(mark(pairs.toReversed()).mistake).toBe("other-order");
      expect(mark(pairs.slice(1)).verdict).toBe("wrong");
      expect(mark(orbits(POINTS, image)).verdict).toBe("unread");
    }
  });

  it("goes from two lines to cycles and back", async () => {
    for (const [turn, { problem, question }] of (await sample("notation", compose)).entries()) {
      const { written, points } = problem;
      const row = points.map(imagesOf(written, compose));
      const cycles = orbits(points, imagesOf(written, compose));
      if (written.form === "array") {
        expect(question.mark({ cycles: respell(cycles, turn) }).verdict).toBe("right");
        expect(question.mark({ cycles: backwards(cycles) }).mistake).toBe("backwards");
        continue;
      }
      for (const text of [row.join(""), `[${row}]`, `(${points.join(" ")} / ${row.join(" ")})`]) {
        expect(question.mark({ row: text }).verdict).toBe("right");
      }
      const inverse = points.map((point) => row.indexOf(point) + 1);
      expect(question.mark({ row: inverse.join(" ") }).mistake).toBe("backwards");
      expect(question.mark({ row: row.slice(1).join(" ") }).verdict).toBe("unread");
    }
  });
});

describe("feedback that is true of the answer given", () => {
  const reply = async (attributes: Record<string, string>, answers: Record<string, string>) =>
    (await loadQuestions(attributes))[0].mark(answers);

  it.each([
    ["left-to-right", "(2 3)", "(a b)(a c)(a d)"],
    ["right-to-left", "(2 3)", "(a d)(a c)(a b)"],
  ])("says what a ring of switches makes, %s", async (compose, made, pattern) => {
    const attributes = { kind: "transpositions", problem: "(1 2 3)", compose };
    const { mistake, feedback } = await reply(attributes, { switches: "(1 2)(2 3)(3 1)" });
    expect([mistake, say(feedback).includes(`make ${made}.`)]).toEqual(["cycle-closed", true]);
    expect(say(feedback)).toContain(pattern);
  });

  it("does not blame equal cycles for a count of odd permutations", async () => {
    const mark = await reply({ kind: "types", problem: "A5", goal: "(1 2)" }, { count: "10" });
    expect(mark.mistake).toBe("odd-included");
  });

  it.each(["1 2 3 4", "1,2,3,4", "1234", "[1 2 3 4]", "2 3 4 1", "1 3"])(
    "asks for brackets round %s, at no cost",
    async (cycles) => {
      const { verdict, feedback } = await reply(
        { kind: "product", problem: "(1 4 3 2)^-1" },
        { cycles },
      );
      expect([verdict, say(feedback)]).toEqual([
        "unread",
        expect.stringContaining("round brackets"),
      ]);
    },
  );

  it.each(["()", "e", "id", "(1)"])("takes %s for the identity", async (cycles) => {
    expect((await reply({ kind: "product", problem: "(1 2)(1 2)" }, { cycles })).verdict).toBe(
      "right",
    );
  });
});
