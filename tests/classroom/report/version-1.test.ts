import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { asVersion1Had } from "#classroom/migrations/corrected-1.ts";
import { idOf, knownIn } from "#classroom/migrations/lesson-1.ts";
import { pupilsFromVersion1 } from "#classroom/migrations/pupils-1.ts";
import { sayingSame } from "#classroom/report/decisions.ts";
import { questionBlocks, readLesson } from "#lessons/lesson.ts";
import { pupilText } from "#lessons/pupils-copy.ts";
import { asCorrection } from "#lessons/revise.ts";
import { packSource } from "#lessons/source.ts";
import { givenAs, standingOf } from "../../../components/tools/composer/giving.ts";
import pinned from "../../fixtures/problem-1.json";
import readyMade from "../../fixtures/ready-made-1.json";
import old from "../../fixtures/teacher-storage-1.json";
import { withIds } from "../../lessons/with-ids.ts";
import { ask, lessonOf, newTeacher, noticesOf, puzzle } from "./teacher.ts";

const [ONE, TWO] = [puzzle("2 1 / 3 0"), puzzle("3 1 / 2 0")];
const COUNT = ask("How many?", "number: 3");
const WHY = ask("Why?");
const week = (...blocks: string[]) => lessonOf("Homework\nmode: homework", ...blocks);

function storeOf(text: string, answers: string[]) {
  const works = answers.map((answer, at) => [
    `${knownIn(readLesson(text))[at]!.key}.1`,
    { tries: [[answer]], hints: 0 },
  ]);
  const ada = { id: "a", name: "Ada", seed: "", step: 1, widgets: {}, handedIn: 1 };
  return { version: 1, pupils: [{ ...ada, works: Object.fromEntries(works) }] };
}
const codeOf = (text: string, ...answers: string[]) =>
  pupilsFromVersion1(readLesson(text), storeOf(text, answers))[0]!.code!;

async function outcome(...files: string[]) {
  const teacher = newTeacher();
  for (const file of files) await teacher.add(file);
  const { report } = await teacher.open();
  return [...(await teacher.scores()), ...noticesOf(report!).map(([code]) => code)];
}

describe("a code of version 1, with only a twin lesson to go to,", () => {
  it("is held if words about the board are to be marked, until one press takes the pile", async () => {
    const teacher = newTeacher();
    await teacher.add(old.texts.first.replace("5 1 6", "5 6 1"), old.codes.ada, old.codes.bilal);
    const { report, piece } = await teacher.open();
    expect([report!.rows, noticesOf(report!)]).toEqual([[], [["no-board", "Ada", "Bilal"]]]);
    expect(await teacher.scores({ leavesWords: true })).toEqual(["Ada 2/3", "Bilal 2/3"]);
    await teacher.decide((_, time) => sayingSame(report!.unproved[0]!.pile, piece!.id, time));
    await teacher.add(old.codes.bilalAgain);
    expect(await teacher.scores()).toEqual(["Ada 2/3", "Bilal 2/3"]);
    expect((await teacher.open()).report!.unproved).toEqual([]);
  });

  it("is held once the key that marks it is not the one that it had", async () => {
    const twin = withIds(week(TWO, COUNT));
    const corrected = asCorrection(twin.replace("number: 3", "number: 4"), twin);
    expect(await outcome(twin, codeOf(week(ONE, COUNT), "3"), corrected)).toEqual(["no-board"]);
    const next = week("Take four cards.", COUNT.replace("3", "4"));
    expect(await outcome(next, codeOf(week("Take three cards.", COUNT), "3"))).toEqual([
      "no-board",
    ]);
  });

  it("is held if its number may be some way out", async () => {
    const near = ask("How many?", "number: 3", "within: 1");
    expect(await outcome(week(TWO, near), codeOf(week(ONE, COUNT), "4"))).toEqual(["no-board"]);
  });

  it("is marked, and named, if the mark is the same on either board", async () => {
    const code = codeOf(week(ONE, COUNT, WHY), "3");
    expect(await outcome(week(TWO, COUNT, WHY), code)).toEqual(["Ada 1/1", "same-key"]);
  });
});

describe("a code of version 1 just counts", () => {
  const text = week(ONE, COUNT, WHY);

  it("if its questions are about no board, even under a corrected key", async () => {
    const code = codeOf(week("Think.", COUNT, WHY), "4", "So");
    expect(await outcome(week("Think.", COUNT.replace("3", "4"), WHY), code)).toEqual(["Ada 1/1"]);
  });

  it("if its own message has the lesson", async () => {
    const message = `${codeOf(text, "3", "So")}\n> ${packSource(text)}`;
    expect(await outcome(text, message)).toEqual(["Ada 1/1"]);
  });

  it("if its questions’ keys name their boards", async () => {
    const both = week(ONE, WHY, "---", TWO, WHY);
    expect(await outcome(both, codeOf(both, "So", "Thus"))).toEqual(["Ada 0/0"]);
  });

  it.each(readyMade)("for the ready-made $file", async ({ file, handIn }) => {
    const text = readFileSync(`content/lessons/${file}`, "utf8");
    expect(await outcome(text, handIn)).toEqual([expect.stringMatching(/ \d+\/\d+$/)]);
  });
});

describe("work of version 1, under a correction that is opened first,", () => {
  const first = week(ask("Is it od?", "right: Yes", "wrong: No", "wrong: Maybe"), COUNT);
  const correct = (text: string, given: string) => standingOf(text, givenAs(given)).text;
  const answersIn = (text: string) => {
    const lesson = readLesson(pupilText(text));
    expect(asVersion1Had(lesson).id).toBe(idOf(readLesson(first)));
    const [{ works }] = pupilsFromVersion1(lesson, storeOf(first, ["2", "3"])) as any;
    return questionBlocks(lesson).map(({ key }) => works[`${key}.1`]?.tries[0][0]);
  };

  it("is found after new words, a new title and a new order, and again after another", () => {
    const reworded = withIds(first).replace("od?", "odd?").replace("Homework", "Week 1");
    const once = correct(reworded.replace("right: Yes\nwrong: No", "right: No\nwrong: Yes"), first);
    const twice = correct(once.replace("many", "few"), once);
    for (const text of [once, twice, pinned.corrected])
      expect(answersIn(text)).toEqual(["No", "3"]);
  });

  it("never gives a choice that has gone the words of another", () => {
    expect(answersIn(correct(withIds(first).replace("wrong: No\n", ""), first))[0]).toBe("#2");
  });

  it("needs nothing stated if only the key has changed", () => {
    expect(correct(withIds(first).replace("number: 3", "number: 4"), first)).not.toContain(
      "stored",
    );
  });
});
