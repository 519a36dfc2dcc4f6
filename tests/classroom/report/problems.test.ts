import { globSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { merge, readBackup } from "#classroom/report/backup.ts";
import { asAnother, asCorrected, sayingSame } from "#classroom/report/decisions.ts";
import { describeHeld } from "#classroom/report/notices.ts";
import { recordsInMemory } from "#classroom/report/records.ts";
import { removingPiece } from "#classroom/report/removals.ts";
import { readLesson } from "#lessons/lesson.ts";
import { isReworded, workOf } from "#lessons/problem.ts";
import { giveBackSource, pupilSource, pupilText } from "#lessons/pupils-copy.ts";
import { asCorrection } from "#lessons/revise.ts";
import pinned from "../../fixtures/problem-1.json";
import { withIds } from "../../lessons/with-ids.ts";
import { answering, ask, lessonOf, newTeacher, noticesOf } from "./teacher.ts";

const week = (prose: string, key = 6) =>
  lessonOf("Cards\nmode: homework", prose, ask("How many orders?", `number: ${key}`));
const problemOf = (text: string) => readLesson(text).problem;
const [three, four] = [week("Take three cards."), week("Take four cards.", 24)];
const viewOf = (text: string) => ({ piece: workOf(readLesson(text)) });

describe("what prose poses", () => {
  it.each([
    ["Take three cards.", "Take four cards."],
    ["Take one card.", "Take two cards."],
    ["Let $n = 5$.", "Let $n = 6$."],
    ["Find $pq$.", "Find $qp$."],
    ["Find \\(pq\\).", "Find \\(qp\\)."],
    ["Swap 14 and 15.", "Swap 1 and 2."],
    ["Swap 1 and 2, then 2 and 3.", "Swap 2 and 3, then 1 and 2."],
    ["Swap A and B.", "Swap A and C."],
    ["Turn ABCD into BCDA.", "Turn ABCD into BADC."],
    ["Take (a b c d).", "Take (a b)(c d)."],
    ["Take s³.", "Take s²."],
    ["Take 3 of them.", "Take 3! of them."],
    ["Take 2 + 3.", "Take 2 × 3."],
    ["Take an odd permutation.", "Take an even permutation."],
    ["Work from left to right.", "Work from right to left."],
    ["Turn it clockwise.", "Turn it anticlockwise."],
    ["Toma tres cartas.", "Toma cuatro cartas."],
    ["Візьміть п’ять карт.", "Візьміть шість карт."],
    ["Take three cards.\n\n---\n\nShuffle them.", "Take four cards.\n\n---\n\nShuffle them."],
  ])("differs between “%s” and “%s”, under one id", (...both) => {
    const [one, other] = both.map((prose) => readLesson(week(prose)));
    expect([one!.id === other!.id, one!.problem === other!.problem]).toEqual([true, false]);
  });

  it.each([
    "Take three crads.",
    "Welcome to Odd Swap! Is each one odd or even? I think you can tell.\n\n---\n\nTake three cards.",
    "1. First pick up **3** cards.\n2. Read [this](https://example.org/7).",
    "Take $3$\ncards.",
    "# 1. Introduction\n\nDue on 12 March 2027, or May 3rd.\n\n---\n\n## Part 2\n\nTake three cards.",
    "There are two questions, for 10 marks. Allow 20 minutes, and see page 14. Take three cards.",
    "Para el 12 de marzo: dos preguntas. До 3 травня, 20 хвилин. Take three cards.",
    "Take three cards.\n\n```notes\nAllow 5 minutes.\n```",
  ])("is the same in “%s”, whatever the key", (prose) => {
    expect(problemOf(week(prose, 99))).toBe(problemOf(three));
  });

  it("is the same when steps merge or change places", () => {
    const [a, b] = ["Take three cards.", "Swap 2 of them."];
    const lessons = [`${a}\n\n${b}`, `${a}\n\n---\n\n${b}`, `${b}\n\n---\n\n${a}`].map((prose) =>
      readLesson(week(prose)),
    );
    expect(new Set(lessons.map(({ problem }) => problem)).size).toBe(1);
  });

  it.each(["problem", "wording"] as const)(
    "has one %s when steps move whole, and another when their prose changes places",
    (part) => {
      const [orders, swaps] = ["orders", "swaps"].map((own) =>
        ask(`How many ${own}?`, "number: 6"),
      );
      const of = (...blocks: string[]) => readLesson(lessonOf("Cards", ...blocks))[part];
      const own = of("Hello.", "---", "Take 3.", orders!, "---", "Take 5.", swaps!);
      expect(of("Hello.", "---", "Take 5.", swaps!, "---", "Take 3.", orders!)).toBe(own);
      expect(of("Hello.", "---", "Take 5.", orders!, "---", "Take 3.", swaps!)).not.toBe(own);
    },
  );

  it("leaves out the steps after the last question", () => {
    expect(problemOf(`${three}\n---\n\nNext week: chapter 4.`)).toBe(problemOf(three));
  });

  it("is the same in the pupils’ copy, and outlasts corrections but no edit by hand", () => {
    const given = withIds(week("Take $5\n\n```notes\nHush\n```\n\nor$ three cards."));
    const once = asCorrection(given.replace("three", "four"), given);
    const twice = asCorrection(once.replace("four", "five"), once);
    for (const text of [once, twice].flatMap((own) => [own, pupilText(own)]))
      expect(problemOf(text)).toBe(problemOf(given));
    expect(readLesson(pupilText(given)).wording).toBe(readLesson(given).wording);
    expect(problemOf(twice.replace("five", "six"))).not.toBe(problemOf(given));
  });

  it("is one in every language and edition of a ready-made lesson: see docs/ready-made.md", () => {
    const all = globSync("content/{lessons,editions}/**/*.md").map((path) =>
      readLesson(readFileSync(path, "utf8")),
    );
    for (const own of Map.groupBy(all, ({ id }) => id).values()) {
      expect([...new Set(own.map(({ problem }) => problem))]).toHaveLength(1);
      expect(own.filter((other) => isReworded(own[0]!, other))).toEqual([]);
    }
  });

  it("is worked out as it was for stored work", async () => {
    expect(pinned.prose.map(([prose]) => [prose, problemOf(week(prose!))])).toEqual(pinned.prose);
    const teacher = newTeacher(recordsInMemory(readBackup(Buffer.from(pinned.backup))));
    for (const { text, scores } of pinned.weeks)
      expect(await teacher.scores(viewOf(text))).toEqual(scores);
  });
});

describe("two weeks with one id", () => {
  async function withBoth() {
    const teacher = newTeacher();
    await teacher.add(three, await answering(three, "Ann", ["6"]));
    await teacher.add(await answering(four, "Ben", ["24"]));
    return teacher;
  }

  it("share no marks: the other week’s hand-ins are held, until the teacher says so", async () => {
    const teacher = await withBoth();
    const { held, piece } = await teacher.open();
    expect([await teacher.scores(), describeHeld(held[0]!.piece, piece!.id, []).code]).toEqual([
      ["Ann 1/1"],
      "other-problem",
    ]);
    await teacher.decide((_, time) => sayingSame(held[0]!.piece.id, piece!.id, time));
    expect(await teacher.scores()).toEqual(["Ann 1/1", "Ben 0/1"]);
  });

  it("each keep their own key as new work, and one can be removed", async () => {
    const teacher = await withBoth();
    expect((await teacher.add(four)).lessons[0]!.arrival).toBe("undecided");
    await teacher.decide(({ undecided }, time) => asAnother(teacher.records, undecided!, time));
    await teacher.add(three);
    expect([await teacher.scores(), await teacher.scores(viewOf(four))]).toEqual([
      ["Ann 1/1"],
      ["Ben 1/1"],
    ]);
    await teacher.decide(({ catalogue, piece }) =>
      removingPiece(teacher.records, catalogue, piece!),
    );
    expect(await teacher.scores(viewOf(four))).toEqual(["Ben 1/1"]);
  });

  it("are marked together if the second is a correction", async () => {
    const teacher = await withBoth();
    await teacher.add(four);
    await teacher.decide(({ catalogue, undecided }, time) =>
      asCorrected(catalogue, undecided!, time),
    );
    expect(await teacher.scores()).toEqual(["Ann 0/1", "Ben 1/1"]);
  });

  it("stay apart when each was collected on its own computer", async () => {
    const [school, home] = [newTeacher(), newTeacher()];
    await school.add(three, await answering(three, "Ann", ["6"]));
    await home.add(four, await answering(four, "Ben", ["24"]));
    await home.records.write(merge(await home.records.read(""), await school.records.read("")));
    for (const text of [three, four]) await home.add(text);
    expect([await home.scores(viewOf(three)), await home.scores(viewOf(four))]).toEqual([
      ["Ann 1/1"],
      ["Ben 1/1"],
    ]);
  });

  it("stay apart when the first was stored before problems were named", async () => {
    const teacher = newTeacher();
    await teacher.add(three);
    const stored = [...(await teacher.records.read("version/"))];
    await teacher.records.write(
      new Map(stored.map(([key, own]) => [key, { ...own, problem: undefined }])),
    );
    await teacher.add(await answering(three, "Ann", ["6"]), await answering(four, "Ben", ["24"]));
    expect(await teacher.scores()).toEqual(["Ann 1/1"]);
  });

  it("that differ in other words are marked as one, but never in silence", async () => {
    const [red, all] = [week("Take the red cards."), week("Take all the cards.", 24)];
    const teacher = newTeacher();
    const told = async () => noticesOf((await teacher.open()).report!);
    await teacher.add(red, await answering(red, "Ann", ["6"]), await answering(all, "Ben", ["24"]));
    expect([await told(), await teacher.scores()]).toEqual([
      [["reworded", "Ben"]],
      ["Ann 1/1", "Ben 0/1"],
    ]);
    await teacher.decide(({ report, piece }, time) =>
      sayingSame(report!.unproved[0]!.pile, piece!.id, time),
    );
    expect([await told(), await teacher.scores()]).toEqual([[], ["Ann 1/1", "Ben 0/1"]]);
  });

  it("are not suspected after a correction, or once the teacher has given both wordings", async () => {
    const slip = withIds(week("Take the crads."));
    const mended = slip.replace("crads", "cards");
    for (const texts of [[asCorrection(mended, slip)], [slip, mended]]) {
      const teacher = newTeacher();
      await teacher.add(...texts, await answering(slip, "Ann", ["6"]));
      await teacher.add(await answering(texts.at(-1)!, "Ben", ["6"]));
      expect(noticesOf((await teacher.open()).report!)).toEqual([]);
      expect(await teacher.scores()).toEqual(["Ann 1/1", "Ben 1/1"]);
    }
  });

  it("that differ in other words and their key part once the teacher calls one new work", async () => {
    const [red, all] = [week("Take the red cards."), week("Take all the cards.", 24)];
    const teacher = newTeacher();
    await teacher.add(red, await answering(red, "Ann", ["6"]), await answering(all, "Ben", ["24"]));
    await teacher.add(all);
    await teacher.decide(({ undecided }, time) => asAnother(teacher.records, undecided!, time));
    await teacher.add(all, await answering(all, "Cat", ["24"]));
    expect(await teacher.scores()).toEqual(["Ben 1/1", "Cat 1/1"]);
    await teacher.add(red);
    expect(await teacher.scores()).toEqual(["Ann 1/1"]);
  });
});

describe("a correction made on another computer", () => {
  const given = withIds(three);
  const corrected = asCorrection(given.replace("number: 6", "number: 7"), given);

  it.each([
    ["the pupils’ link", () => pupilSource(corrected)],
    ["a quoted link", (code: string) => `${code}\n> ${giveBackSource(corrected)}`],
    ["another class’s hand-in", () => answering(corrected, "Zed", ["7"])],
  ])("is told of as soon as %s shows that there is one", async (_, sign) => {
    const [teacher, code] = [newTeacher(), await answering(given, "Ann", ["7"])];
    await teacher.add(given, code);
    const { id: roster } = await teacher.list("9A", "Ann");
    await teacher.list("9B", "Zed");
    await teacher.add(await sign(code));
    expect(noticesOf((await teacher.open({ roster })).report!)).toEqual([["earlier-key"]]);
    await teacher.add(corrected);
    const { report } = await teacher.open({ roster });
    expect([noticesOf(report!), await teacher.scores({ roster })]).toEqual([[], ["Ann 1/1"]]);
  });
});
