import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { COUNT_LIMIT } from "#exercises/kinds.ts";
import { branchSeed, readSeed } from "#exercises/seed.ts";
import { writeMoves } from "#maths/group/families.ts";
import { readPuzzle } from "#readers/group/puzzle.ts";
import { say } from "#words/message.ts";
import { deal } from "./sample.ts";

// Printed sheets and stored links depend on these. Add to the files; never change what is in them.
const PINNED = JSON.parse(readFileSync("tests/fixtures/questions.json", "utf8"));

const GROUPS = JSON.parse(readFileSync("tests/fixtures/groups.json", "utf8"));
const PROBLEMS = Object.assign(
  {},
  ...["problems", "problems-2"].map((name) =>
    JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8")),
  ),
);

const hash = (lines: string[]) =>
  createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16);

function dealNamed(name: string) {
  const [kind, level, seed] = name.split("/");
  return deal(kind as any, Number(level) as any, seed, COUNT_LIMIT);
}

/** The first release had no bare form of an argument, so it pinned the numbers in its opening. */
function essence({ problem, question }) {
  if (!problem.drawn) return JSON.stringify([problem, question.answers]);
  const shown = question.picture ?? question.solution.demonstration.attributes;
  const numbers = say(question.prompt).match(/\d+/g) ?? [];
  return JSON.stringify([problem.drawn.flaw, shown, numbers, question.answers]);
}

it.each(Object.keys(PINNED))("keeps the questions of %s", async (name) => {
  const questions = (await dealNamed(name)).map(essence);
  expect({ first: questions[0].replaceAll('"', ""), all: hash(questions) }).toEqual(PINNED[name]);
});

const problemsOf = async (name: string) =>
  (await dealNamed(name)).map(({ problem, question }) =>
    JSON.stringify([problem, question.answers]),
  );

it.each(Object.keys(PROBLEMS))("keeps the problems and answers of %s", async (name) => {
  const dealt = await problemsOf(name);
  expect({ first: dealt[0].replaceAll('"', ""), all: hash(dealt) }).toEqual(PROBLEMS[name]);
});

it.each(Object.entries(GROUPS.questions))(
  "keeps the problems and answers of %s",
  async (name, sum) => {
    expect(hash(await problemsOf(name))).toBe(sum);
  },
);

it.each(Object.entries(GROUPS.puzzles))("keeps the moves of %s", (name, moves) => {
  expect(writeMoves(readPuzzle(name).puzzle)).toEqual(moves);
});

it("reads a seed as it is copied by hand, and refuses one that is too long", () => {
  expect(["Class 9B", " class\u00a0 9b\r\n", "ｃｌａｓｓ ９b;"].map(readSeed)).toEqual(
    Array(3).fill("class 9b"),
  );
  expect(readSeed("007")).toBe("7");
  expect(() => readSeed("x".repeat(61))).toThrow("The limit is 60");
});

it("keeps the seeds of versions and of students' own sets", () => {
  expect(branchSeed("class 9b", "2")).toBe("class 9b-2");
  expect(branchSeed("x".repeat(60), "k7mq")).toBe(`${"x".repeat(55)}-k7mq`);
});
