import { expect, it } from "vitest";
import {
  cleared,
  HOMEWORK,
  NO_PROGRESS,
  pupilOf,
  readProgress,
  restored,
  withNextPupil,
  withPupil,
  withSet,
  workOn,
  writeProgress,
  type Progress,
} from "#exercises/progress.ts";
import { fromReleased } from "#exercises/released.ts";
import { nameOf, readSet } from "#exercises/set.ts";
import { answersOf, markWork, UNTRIED } from "#exercises/work.ts";
import { loadQuestions } from "./sample.ts";

// As they stand in readers' browsers. Every later release must still read them.
const VERSION_1 =
  '{"version":1,"code":"k7mq","sets":{"cycles/1/bus":{"1":{"answers":{"cycles":"(1 2 3)"},"hints":2,"outcome":"later"},"3":{"answers":{},"hints":4,"outcome":"shown"}}}}';
const VERSION_2 =
  '{"version":2,"pupils":[{"code":"k7mq","name":"Ada","sets":{"homework:2:cycles/1/bus":{"work":{"1":{"tries":[["(1 2)"]],"hints":1,"typed":{"cycles":"(1"}}},"handIn":"ODDSWAP1x"}}},{"sets":{"cycles/1/bus":{"work":{"2":{"tries":[],"hints":3,"shown":0}},"next":"b2c3"}}}],"current":1}';

const questions = await loadQuestions({ kind: "cycles", seed: "bus" });
const read = (text: string | null) => readProgress(text) as Progress;
const tried = { work: { 1: { tries: [["(1 2)"]], hints: 0 } } };

it("opens version 1 whole, and keeps it through a save", () => {
  for (const progress of [read(VERSION_1), read(writeProgress(read(VERSION_1)))]) {
    const { code, sets } = pupilOf(progress);
    const work = workOn(questions, sets[nameOf(readSet({ kind: "cycles", seed: "bus" }))]);
    expect(code).toBe("k7mq");
    expect(work.map((one, at) => markWork(questions[at], one).outcome)).toEqual([
      "later",
      undefined,
      "shown",
      undefined,
      undefined,
    ]);
    expect([answersOf(questions[0], work[0]), work[0].hints]).toEqual([{ cycles: "(1 2 3)" }, 2]);
  }
  expect(nameOf(readSet({ kind: "product", "own-set": "" }), "k7mq")).toBe(
    "product:left-to-right/1/1-k7mq",
  );
});

it("gives every history of version 1 its outcome, its last answer and its solution", () => {
  const [question] = questions;
  const events = ["right", "wrong", "shown"];
  const histories = events.flatMap((a) => [
    [a],
    ...events.flatMap((b) => [[a, b], ...events.map((c) => [a, b, c])]),
  ]);
  for (const history of histories) {
    const attempt: any = { answers: {}, hints: 1 };
    for (const event of history) {
      if (event === "shown") attempt.hints = question.hints.length + 1;
      else attempt.answers = event === "right" ? question.answers : { cycles: "(1 2)" };
      if (attempt.outcome && attempt.outcome !== "wrong") continue;
      attempt.outcome = event !== "right" ? event : attempt.outcome ? "later" : "first";
    }
    const work = fromReleased(question, attempt);
    expect(markWork(question, work).outcome, history.join()).toBe(attempt.outcome);
    expect(answersOf(question, work).cycles).toBe(attempt.answers.cycles ?? "");
    expect(work.shown !== undefined).toBe(history.includes("shown"));
  }
});

it("reads version 2, and writes it back unchanged", () => {
  expect(writeProgress(read(VERSION_2))).toBe(VERSION_2);
});

it("starts afresh from nonsense, salvages what is sound, and knows a later version", () => {
  for (const text of [null, "", "{", "[]", "7", '{"version":1,"sets":[]}', '{"version":2}'])
    expect(read(text)).toEqual(NO_PROGRESS);
  const damaged = read(VERSION_1.replace('"hints":2', '"hints":"two"'));
  expect(Object.keys(pupilOf(damaged).sets["cycles/1/bus"].work)).toEqual(["3"]);
  expect(read(VERSION_2.replace('"current":1', '"current":7')).current).toBe(0);
  expect(pupilOf(read('{"version":1,"code":"","sets":{}}')).code).toBeUndefined();
  expect(readProgress('{"version":3}')).toBe("later-version");
});

it("clears neither the code, homework nor another pupil's work, and can be undone", () => {
  let progress = withNextPupil(withSet(NO_PROGRESS, "a", tried));
  for (const name of ["a", "b", `${HOMEWORK}a`]) progress = withSet(progress, name, tried);
  progress = withPupil(progress, { code: "k7mq" });
  expect(Object.keys(pupilOf(cleared(progress, "a")).sets)).toEqual(["b", "homework:a"]);
  const after = cleared(progress);
  expect(after.pupils).toEqual([
    { sets: { a: tried } },
    { code: "k7mq", sets: { "homework:a": tried } },
  ]);
  expect(restored(after, pupilOf(progress).sets)).toEqual(progress);
  const since = withSet(after, "a", { work: { 2: UNTRIED } });
  expect(pupilOf(restored(since, pupilOf(progress).sets)).sets.a.work).toEqual({
    ...tried.work,
    2: UNTRIED,
  });
});

it("keeps the 200 sets that were used last", () => {
  let progress = NO_PROGRESS;
  for (let set = 0; set < 300; set++)
    progress = withSet(withSet(progress, `set/${set}`, tried), "daily", tried);
  const names = Object.keys(pupilOf(progress).sets);
  expect([names.length, names[0], names.at(-1)]).toEqual([200, "set/101", "daily"]);
});
