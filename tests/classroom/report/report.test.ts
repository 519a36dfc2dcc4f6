import { describe, expect, it } from "vitest";
import { loadDealer } from "#classroom/questions.ts";
import { weakPoints, writeFollowUp } from "#classroom/report/follow-up.ts";
import { tableOf } from "#classroom/report/table.ts";
import { knownSlips, MISTAKES } from "#exercises/mistakes.ts";
import { blocksOf, readLesson } from "#lessons/lesson.ts";
import { macrosOf } from "#lessons/macros.ts";
import { workOf } from "#lessons/problem.ts";
import { setLesson } from "#lessons/set-lesson.ts";
import { writeCsv } from "#words/write-csv.ts";
import { fenced } from "../../lessons/samples.ts";
import { classCodes, handInOf, LESSON, marksOf, PUPILS } from "./class.ts";
import { answering, ask, lessonOf, newTeacher, noticesOf, puzzle, scoresOf } from "./teacher.ts";

async function reportOn(codes: string[], text = LESSON) {
  const teacher = newTeacher();
  await teacher.add(text, codes.join("\n"));
  return (await teacher.open()).report!;
}
const followUp = async (report) =>
  writeFollowUp(report.marker.lesson, "Cycles", await weakPoints(report));

const codes = await classCodes();
const report = await reportOn(codes);
const careless = { name: "Ada", id: "a", habits: ["backwards"], mends: false };
const careful = { ...careless, habits: [] };

describe("a class of thirty with known habits", () => {
  it("has exactly their mistakes named, each with exactly those who made it", () => {
    const found = report.findings.map(({ mistake, answer, rows }) => [
      mistake ?? answer,
      rows.map(({ name }) => name).sort(),
    ]);
    const habits = ["backwards", "k-switches", "other-order", "diagonal", "Yes"];
    const makers = (habit) =>
      PUPILS.filter((own) => own.habits.includes(habit)).map((own) => own.name);
    expect(found).toEqual(habits.map((habit) => [habit, makers(habit).sort()]));
    expect(report.notices).toEqual([]);
  });

  it("has the marks that their habits earn, in whatever order they came", async () => {
    const [head, ...rows] = tableOf(report);
    expect(head!.join()).toBe("name,score,out_of,q1,q2,q3,q4,q5,q6,q7,q8,with_retries");
    expect(rows).toHaveLength(30);
    for (const pupil of PUPILS) {
      const marks = marksOf(pupil);
      const score = marks.filter(Boolean).length;
      const retried = marksOf(pupil, true).filter(Boolean).length;
      expect(rows).toContainEqual([pupil.name, score, 7, ...marks, "The blank, I think", retried]);
    }
    expect(tableOf(await reportOn(codes.toReversed()))).toEqual([head, ...rows]);
    expect(writeCsv(tableOf(report))).toContain("\r\n'=1+1,");
  });

  it("gets a sound follow-up, which names nobody and lets each mistake be made again", async () => {
    const text = await followUp(report);
    const lesson = readLesson(text);
    const { deal, faults } = await loadDealer(lesson);
    expect([...lesson.faults, ...faults]).toEqual([]);
    const possible = deal().flatMap(({ question }) =>
      knownSlips(question).map((own) => own.mistake),
    );
    const shown = blocksOf(lesson).flatMap((block) => (block.type === "widget" ? block.name : []));
    for (const habit of ["backwards", "k-switches", "other-order", "diagonal"]) {
      expect(possible).toContain(habit);
      expect(shown).toContain(MISTAKES[habit].remedy.name);
    }
    for (const { name } of PUPILS) expect(text).not.toContain(name);
  });

  it("needs no follow-up when all is right, and repeats a teacher’s question that was not", async () => {
    expect(await weakPoints(await reportOn([await handInOf(careful)]))).toEqual([]);
    const fooled = await reportOn([await handInOf({ ...careless, habits: ["Yes"] })]);
    const [asked] = (await loadDealer(readLesson(await followUp(fooled)))).deal();
    expect(asked!.question.prompt).toContain("failing for an hour");
  });
});

describe("two questions in the same words", () => {
  const step = (cycle: string, right: number) =>
    `Take ${cycle}.\n\n~~~notes\nWait.\n~~~\n\nLook hard.\n\n~~~permutation\nvalue: ${cycle}\n~~~\n\n` +
    `~~~ask\nquestion: How many switches?\nnumber: ${right}\n~~~`;
  const steps = [step("(1 2 3)", 2), step("(1 2 3 4 5)", 4)];
  const [given, moved] = [steps, steps.toReversed()].map((own) => fenced(own.join("\n\n---\n\n")));

  const handedIn = (...answers: string[]) => answering(given!, "Ann", answers);

  it("keep their marks when their steps change places", async () => {
    const after = await reportOn([await handedIn("2", "4")], moved);
    expect([scoresOf(after), after.notices]).toEqual([["Ann 2/2"], []]);
  });

  it("keep them when the prose above them is corrected", async () => {
    const after = await reportOn([await handedIn("2", "4")], given!.replace("Look", "Think"));
    expect(scoresOf(after)).toEqual(["Ann 2/2"]);
  });

  it("are asked again with what they were about", async () => {
    const text = await followUp(await reportOn([await handedIn("2", "5")], given));
    expect(text).toMatch(/Take \(1 2 3 4 5\)\.[^]*value: \(1 2 3 4 5\)[^]*How many switches/);
    expect(text).not.toMatch(/Wait|\(1 2 3\)/);
    expect(readLesson(text).faults).toEqual([]);
  });
});

describe("a follow-up", () => {
  const picture = "![A board](data:image/png;base64,AAAA)";
  const asked = ask("Can it be solved?", "right: No", "wrong: Yes");

  it.each([puzzle("2 1 3 / 4 5 6 / 7 8 0"), picture])(
    "keeps what stood a step earlier (%#)",
    async (subject) => {
      const text = lessonOf("Boards", subject, "---", asked);
      expect(
        await followUp(await reportOn([await answering(text, "Ann", ["Yes"])], text)),
      ).toContain(subject);
    },
  );

  it("keeps the macros of a step that it leaves behind", async () => {
    const text = lessonOf(
      "Signs",
      "$\\newcommand{\\sg}{\\sigma}$ Hello.",
      "---",
      ask("Is $\\sg$ odd?", "right: No", "wrong: Yes"),
    );
    const again = readLesson(
      await followUp(await reportOn([await answering(text, "Ann", ["Yes"])], text)),
    );
    expect([macrosOf(again), again.faults]).toEqual([{ "\\sg": "\\sigma" }, []]);
  });

  it("is new work, though it asks the very same question", async () => {
    const text = lessonOf("Boards", asked);
    const teacher = newTeacher();
    await teacher.add(text, await answering(text, "Ann", ["Yes"]));
    const again = await followUp((await teacher.open()).report);
    await teacher.add(await answering(again, "Ann", ["No"]));
    expect(await teacher.scores()).toEqual(["Ann 0/1"]);
    await teacher.add(again);
    expect(await teacher.scores()).toEqual(["Ann 1/1"]);
  });
});

describe("what goes wrong in collecting", () => {
  const practice = LESSON.replace("homework", "practice");

  it.each([
    [practice, "replaced", "Ada 7/7"],
    [LESSON, "first-counts", "Ada 4/7"],
  ])("counts the right one of two hand-ins (%#)", async (text, code, row) => {
    const both = [await handInOf(careful, text, 2000), await handInOf(careless, text, 1000)];
    for (const order of [both, both.toReversed()]) {
      const twice = await reportOn(order, text);
      expect([scoresOf(twice), noticesOf(twice)]).toEqual([[row], [[code, "Ada"]]]);
    }
  });

  it("gives two pupils with one name a row each", async () => {
    const twins = await reportOn([
      await handInOf(careless),
      await handInOf({ ...careful, id: "b" }, LESSON, 1.9e9),
    ]);
    expect([scoresOf(twins), noticesOf(twins)]).toEqual([
      ["Ada 4/7", "Ada 7/7"],
      [["same-name", "Ada"]],
    ]);
  });

  it("marks the first choice, and shows the last beside it", async () => {
    const text = lessonOf("Guess", ask("Which?", "wrong: A", "wrong: B", "right: C"));
    const guessed = await reportOn([await answering(text, "Ann", [["A", "B", "C"]])], text);
    expect(tableOf(guessed)[1]).toEqual(["Ann", 0, 1, 0, 1]);
    expect(guessed.columns[0]).toMatchObject({ got: 0, outOf: 1 });
  });

  it("tells of work begun, dealt or done otherwise than it should have been", async () => {
    const odd = await reportOn([
      await answering(LESSON, "Ann", [true], { begunAs: "Ben", seed: "abcd" }),
      await answering(LESSON, "Cat", [true], { seed: "abcd" }),
      await answering(LESSON, "Dev", [true], { isAfterKey: true }),
      await answering(practice, "Eve", [true]),
    ]);
    expect(noticesOf(odd)).toEqual([
      ["begun-as", "Ann"],
      ["other-set", "Cat"],
      ["after-key", "Dev"],
      ["practised", "Eve"],
    ]);
  });

  it("marks a plain set with no lesson, and holds other hand-ins until theirs comes", async () => {
    const set = setLesson({ kind: "cycles", count: "2" });
    const teacher = newTeacher();
    await teacher.add([...codes, await handInOf(careless, set, 1, set)].join());
    const [plain, waiting] = [set, LESSON].map((text) => ({ piece: workOf(readLesson(text)) }));
    expect(await teacher.scores(plain)).toEqual(["Ada 0/2"]);
    const { report: none, entries } = await teacher.open(waiting);
    expect([none, entries.length]).toEqual([undefined, 30]);
    await teacher.add(LESSON);
    expect(await teacher.scores()).toEqual(scoresOf(report));
  });
});
