import { describe, expect, it } from "vitest";
import { loadDealer } from "#classroom/questions.ts";
import { scoreLesson } from "#classroom/score.ts";
import { DIALECTS, VERSIONS, type Version } from "#classroom/scorm/versions.ts";
import { gradeIn, readSuspended, writeSuspended } from "#classroom/suspend.ts";
import { answersIn } from "#exercises/work.ts";
import { blocksOf } from "#lessons/lesson.ts";
import { asCorrection, asNewWork } from "#lessons/revise.ts";
import { withIds } from "../../lessons/with-ids.ts";
import { seededRandom } from "#maths/random.ts";
import single from "../../fixtures/lesson-1.json";
import first from "../../fixtures/scorm-1.json";
import graded from "../../fixtures/scorm-2-graded.json";
import posed from "../../fixtures/scorm-2-problem.json";
import second from "../../fixtures/scorm-2.json";
import { fenced } from "../../lessons/samples.ts";
import { exercise, packaged, sit } from "./sitting.ts";

describe("what the first release left in a platform", () => {
  it.each(first.attempts)("opens whole: $version, $mode, having shed $shed", async (pinned) => {
    const { version, mode, cmi, read } = pinned;
    const names = DIALECTS[version as Version];
    const text = first.lessons[mode];
    for (const source of [text, withIds(text)]) {
      const sitting = await sit(version as Version, source, cmi);
      const { attempt, kept, lesson, questions, pupil, save } = sitting;
      const { step, handedIn, seed, widgets, works } = pupil();
      expect({ step, handedIn, seed }).toEqual({
        ...read,
        widgets: undefined,
        questions: undefined,
      });
      const puzzle: any = blocksOf(lesson).find(({ type }) => type === "widget");
      expect(widgets).toEqual(read.widgets[0] ? { [puzzle.key]: read.widgets[0] } : {});
      expect(questions.map(({ key }) => works[key])).toEqual(
        read.questions.map((work) => ({ ...work, outcome: undefined })),
      );
      // Four of the six were right in the end, and two of them at the first answer.
      expect(scoreLesson(questions, works)).toMatchObject({ correct: 4, firstTime: 2, outOf: 6 });
      if (handedIn) expect(kept[`${names.score}.raw`]).toBe("66.67");
      save(pupil());
      attempt.finish();
      expect(readSuspended(lesson, kept["cmi.suspend_data"])).toEqual(pupil());
    }
  });

  it("opens the work that was pinned with the lesson format", () => {
    const { works, ...rest } = readSuspended(packaged(single.text), single.suspended) as any;
    expect({ ...rest, works: single.pupil.works }).toEqual(single.pupil);
    expect(Object.keys(works)).toHaveLength(Object.keys(single.pupil.works).length);
  });

  it("is not laid against new work, or against choices that have moved", () => {
    const text = first.lessons.practice;
    const others = [asNewWork(text), text.replace("wrong: 5\nright: 4", "right: 4\nwrong: 5")];
    for (const other of others) {
      expect(readSuspended(packaged(other), first.attempts[0].cmi["cmi.suspend_data"])).toBe(
        "held",
      );
    }
  });
});

it("opens version 2", () => {
  expect(readSuspended(packaged(second.text), second.suspended)).toEqual(second.pupil);
  expect(readSuspended(packaged(second.text), graded.suspended)).toEqual(second.pupil);
  expect([second.suspended, graded.suspended].map(gradeIn)).toEqual([undefined, graded.grade]);
});

it("holds work on another week's problem, unless that is a correction", () => {
  const next = posed.text.replace("three", "four");
  const opened = [posed.text, asCorrection(next, posed.text), next].map((text) =>
    readSuspended(packaged(text), posed.suspended),
  );
  expect(packaged(next).id).toBe(packaged(posed.text).id);
  expect(opened).toEqual([posed.pupil, posed.pupil, "held"]);
});

const ask = (...lines: string[]) => fenced(`~~~ask\n${lines.join("\n")}\n~~~\n\n`);
const GIVEN = withIds(
  ask("question: Two and two?", "right: 5", "wrong: 4") + ask("question: One?", "number: 1"),
);

describe.each(VERSIONS)("a package for SCORM %s that takes another's place", (version) => {
  const names = DIALECTS[version];
  const raw = `${names.score}.raw`;

  async function worked() {
    const sitting = await sit(version, GIVEN);
    sitting.answer(0, ["4"], ["5"]);
    sitting.answer(1, ["1"]);
    sitting.attempt.finish();
    return sitting;
  }

  it("marks the same words again after a correction", async () => {
    const before = await worked();
    expect(before.kept[raw]).toBe("50");
    const mended = GIVEN.replace("right: 5\nwrong: 4", "right: 4\nwrong: 5").replace("Two", "2");
    const { kept } = await sit(version, asCorrection(mended, GIVEN), before.kept);
    expect(kept).toMatchObject({ [raw]: "100", [`cmi.interactions.0.${names.response}`]: "4" });
  });

  it("calls a choice that is gone neither right nor wrong", async () => {
    const mended = asCorrection(GIVEN.replace("wrong: 4", "wrong: 3"), GIVEN);
    const { kept } = await sit(version, mended, (await worked()).kept);
    expect(kept["cmi.interactions.0.result"]).toBe("unanticipated");
  });

  it("keeps work on a question that is taken out and put back", async () => {
    const before = await worked();
    const shorter = asCorrection(GIVEN.slice(0, GIVEN.lastIndexOf("```ask")), GIVEN);
    const { kept } = await sit(version, shorter, before.kept);
    expect(kept).toMatchObject({ [raw]: "0", "cmi.interactions.1.result": "neutral" });
    expect((await sit(version, GIVEN, kept)).pupil()).toEqual(before.pupil());
  });

  it.each([
    ["new work in the same words", (data: string) => data, asNewWork(GIVEN)],
    ["work that is cut off", (data: string) => data.slice(0, -5), GIVEN],
    ["a later version", (data: string) => data.replace("PUPIL2", "PUPIL3"), GIVEN],
    ["work in quotation marks", (data: string) => `"${data}"`, GIVEN],
    ["another program's data", () => "page=3", GIVEN],
  ])("neither reads nor replaces what it finds: %s", async (_, spoil, text) => {
    const before = (await worked()).kept;
    before["cmi.suspend_data"] = spoil(before["cmi.suspend_data"]);
    const { attempt, kept, answer, handIn } = await sit(version, text, before);
    expect([attempt.hasUnreadable, attempt.isUsable(), attempt.load("")]).toEqual([
      true,
      false,
      [],
    ]);
    expect([answer(1, ["2"]), handIn(), attempt.isUsable()]).toEqual([false, false, false]);
    // The new work is at hand, for a code.
    expect(attempt.load("")[0].handedIn).toBeDefined();
    attempt.finish();
    expect({ ...kept, [names.time]: "" }).toEqual({ ...before, [names.time]: "" });
  });

  it("starts afresh where nothing had been answered", async () => {
    const looked = await sit(version, GIVEN);
    looked.save({ ...looked.pupil(), step: 2 });
    for (const data of [looked.kept["cmi.suspend_data"], "null"]) {
      const cmi = { ...looked.kept, "cmi.suspend_data": data };
      const { kept, lesson, answer, pupil } = await sit(version, asNewWork(GIVEN), cmi);
      answer(1, ["1"]);
      expect(readSuspended(lesson, kept["cmi.suspend_data"])).toEqual(pupil());
    }
  });
});

it("sheds all but first answers and homework's drafts, so that no key could mark it otherwise", async () => {
  const lesson = packaged(exercise("product", 50));
  const { pupil, right } = await sit("1.2", exercise("product", 50));
  const questions = (await loadDealer(lesson)).deal();
  const random = seededRandom("shedding");
  const any = () => right(Math.floor(random() * 50));
  const entries = questions.map(({ key, question }, at) => {
    const tries = [...Array.from({ length: at % 14 }, any), right(at)].filter(
      (tried) => question.mark(answersIn(question, tried)).verdict !== "unread",
    );
    const draft = { tries: [], typed: question.answers };
    return [
      key,
      { hints: at % 2, ...(at % 5 ? { tries, shown: at % 4 ? undefined : at % 3 } : draft) },
    ];
  });
  const busy = { ...pupil(), works: Object.fromEntries(entries), widgets: { a: { moves: "ul" } } };
  const firsts = (works: any) =>
    questions.map(({ key }) => [works[key].tries[0], works[key].typed, works[key].shown === 0]);
  const { firstTime, asked } = scoreLesson(questions, busy.works);
  let levels = 0;
  for (
    let text, limit = 64_000;
    (text = writeSuspended(lesson, busy, questions, limit));
    levels++
  ) {
    const { works } = readSuspended(lesson, text) as any;
    expect(firsts(works)).toEqual(firsts(busy.works));
    expect(scoreLesson(questions, works)).toMatchObject({ firstTime, asked });
    limit = text.length - 1;
  }
  expect(levels).toBe(4);
});
