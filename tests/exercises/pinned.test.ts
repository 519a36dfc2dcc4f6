import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { COUNT_LIMIT, KINDS, LEVELS } from "#exercises/kinds.ts";
import { branchSeed, readSeed } from "#exercises/seed.ts";
import { deal } from "./sample.ts";

// Printed sheets and stored links depend on these. Add to the file; never change what is in it.
const PINNED = JSON.parse(readFileSync("tests/fixtures/questions.json", "utf8"));

/** The mathematics of a question, without its wording, which may improve. */
function essence({ problem, question }) {
  if (!problem.steps) return JSON.stringify([problem, question.answers]);
  const { flaw, picture, opening, demonstration } = problem;
  const numbers = opening.match(/\d+/g) ?? [];
  return JSON.stringify([flaw, picture ?? demonstration.attributes, numbers, question.answers]);
}

const sets = KINDS.flatMap((kind) =>
  LEVELS.flatMap((level) => ["1", "class 9b"].map((seed) => [kind, level, seed] as const)),
);

it.each(sets)("keeps the questions of %s, level %i, seed %s", async (kind, level, seed) => {
  const questions = (await deal(kind, level, seed, COUNT_LIMIT)).map(essence);
  const all = createHash("sha256").update(questions.join("\n")).digest("hex").slice(0, 16);
  const found = { first: questions[0].replaceAll('"', ""), all };
  expect(found).toEqual(PINNED[`${kind}/${level}/${seed}`]);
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
