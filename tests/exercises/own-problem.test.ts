import * as fc from "fast-check";
import { expect, it } from "vitest";
import { KINDS, TOPICS } from "#exercises/kinds.ts";
import { knownSlips } from "#exercises/mistakes.ts";
import { SettingError } from "#exercises/setting-error.ts";
import { writeBoard } from "#maths/sliding/board.ts";
import { say } from "#words/message.ts";
import { loadQuestions, brackets, deal } from "./sample.ts";

const BUS = "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 15 14 0";
const own = async (kind: string, problem: string, more = {}) =>
  (await loadQuestions({ kind, problem, ...more }))[0];

function expectWhole(question) {
  const { prompt, key, hints, solution } = question;
  const mark = question.mark(question.answers);
  const feedback = [mark, ...knownSlips(question)].map((one) => one.feedback);
  expect(mark.verdict).toBe("right");
  for (const words of [prompt, key, ...hints, ...solution.steps, ...feedback])
    expect(say(words)).not.toMatch(/undefined|NaN/);
}

it.each<[string, string, object, object?]>([
  ["solvable", BUS, { switches: "1", distance: "0", solvable: "no" }],
  [
    "solvable",
    BUS,
    { switches: "14", distance: "6", solvable: "yes" },
    { goal: [...Array(16).keys()].join(" ") },
  ],
  ["cycles", BUS, { cycles: "(14 15)" }],
  ["cycles", "1 2 3 / 4 6 0 / 7 5 8", { cycles: "(0 6 5 8)" }],
  ["repair", BUS, { pair: "14 15", switches: "0" }],
  ["product", "(1 2)(1 3)", { cycles: "(1 2 3)" }],
  ["product", "(1 2)(1 3)", { cycles: "(1 3 2)" }, { compose: "right-to-left" }],
  ["product", "(1 2) ∘ (1 3)", { cycles: "(1 3 2)" }],
  ["product", "(1 2)(1 2)", { cycles: "()" }],
  ["product", "(1 2 3 4 5)^2024", { cycles: "(1 5 4 3 2)" }],
  ["product", "((1 2)(1 3))^-1", { cycles: "(1 3 2)" }],
  ["product", "(1 2 3)^-1 (1 4) (1 2 3)", { cycles: "(2 4)" }],
  ["product", "((1 3 5 2)(2 4 5))^2", { cycles: "(1 2 3)" }],
  ["sign", "[2, 1, 4, 3]", { switches: "2", parity: "even" }],
  ["sign", "()", { switches: "0", parity: "even" }],
  ["transpositions", "(1 4 2)", { switches: "(1 4)(1 2)" }],
  ["notation", "(1 2 3 4 / 3 1 2 4)", { cycles: "(1 3 2)" }],
  ["notation", "(1 3 2)(5)", { row: "3 1 2 4 5" }],
  ["table", "27 pieces in 9 stacks of 6", { "27,9": "2636263" }],
  ["table", "capacity: 2; stacks = 3, pieces 3", { "3,3": "7" }],
  ["table", "3, 3, 2", { "3,3": "7" }],
])("asks a teacher's own %s question about %s", async (kind, problem, answers, more) => {
  const questions = await loadQuestions({ kind, problem, count: "9", ...more });
  expect(questions.map((question) => question.answers)).toEqual([answers]);
  expectWhole(questions[0]);
});

it.each<[string, string, string, string?, string?]>([
  ["flaw", BUS, "problem-not-taken"],
  ["sign", "(1 2)", "goal-not-taken", "goal", BUS],
  ["cycles", "", "goal-alone", "goal", BUS],
  ["cycles", BUS, "goal-size", "goal", "1 2 / 3 0"],
  ["cycles", "1 2 / 3 0", "board-at-goal"],
  ["solvable", "2 / 1 / 0", "board-in-line"],
  ["solvable", [...Array(81).keys()].join(" "), "board-too-large"],
  ["repair", "1 2 / 0 3", "board-solvable"],
  ["product", "(1 2)(3 4)", "nothing-to-multiply"],
  ["sign", "(1 21)", "too-many-points"],
  ["sign", "(1 2)".repeat(21), "too-many-factors"],
  ["transpositions", "(1 2)(2 3)", "switches-already"],
  ["notation", "[1, 2, 3]", "moves-nothing"],
  ["table", "9 2 3", "pieces-overflow"],
  ["table", "capacity 3, 6, 4", "not-a-table"],
  ["table", "6 4 3 colours", "not-a-table"],
])("refuses the %s problem %s as %s", async (kind, problem, code, attribute = "problem", goal?) => {
  await expect(own(kind, problem, { goal })).rejects.toMatchObject({ code, attribute });
});

it("words, hints and marks a dealt board in just the same way when it is typed", async () => {
  for (const [kind, level] of [
    ["solvable", 2],
    ["cycles", 3],
    ["repair", 1],
  ] as const) {
    for (const { problem, question } of await deal(kind, level, "own", 8)) {
      const typed = await own(kind, writeBoard(problem.board), { goal: writeBoard(problem.goal) });
      expect(JSON.stringify([typed, knownSlips(typed)])).toBe(
        JSON.stringify([question, knownSlips(question)]),
      );
    }
  }
});

it("names the mistakes in a power, an inverse, a conjugate and a product", async () => {
  const named = async (problem: string) =>
    knownSlips(await own("product", problem)).map(({ mistake }) => mistake);
  expect(await named("(1 2 3 4 5)^12")).toContain("off-by-one");
  expect(await named("(1 2 3 4)^-1")).toContain("unchanged");
  expect(await named("(1 2 3)^-1 (1 4) (1 2 3)")).toContain("cancelled");
  expect(await named("(1 2 3)(2 4)")).toEqual(["other-order", "backwards"]);
  const square = await own("product", "((1 3 5 2)(2 4 5))^2");
  expect(square.mark({ cycles: "(1 5 3)" }).mistake).toBe("other-order");
  expect(say(square.solution.steps[1])).toContain("raised is (1 3 2)(4 5)");
});

it.each(KINDS.filter((kind) => TOPICS[kind].own))(
  "makes a whole %s question of its example, and of any text or says why not",
  async (kind) => {
    expectWhole(await own(kind, TOPICS[kind].own!.example));
    const cycles = fc
      .array(fc.uniqueArray(fc.nat(5), { minLength: 1, maxLength: 4 }), { maxLength: 3 })
      .map(brackets);
    const problems = fc.oneof(
      fc.string({ minLength: 1 }),
      cycles,
      fc
        .tuple(cycles, fc.integer({ min: -2, max: 7 }))
        .map(([base, power]) => `(${base})^${power}`),
      fc
        .shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 })
        .map((tiles) => tiles.toSpliced(3, 0, "/" as any).join(" ")),
      fc.array(fc.nat(9), { minLength: 3, maxLength: 3 }).map(String),
    );
    const check = (problem: string) =>
      own(kind, problem).then(
        expectWhole,
        (error) => void expect(error).toBeInstanceOf(SettingError),
      );
    await fc.assert(fc.asyncProperty(problems, check), { numRuns: 150 });
  },
);
