import { describe, expect, it } from "vitest";
import { merge, readBackup, writeBackup } from "#classroom/report/backup.ts";
import { collect } from "#classroom/report/collect.ts";
import {
  asAnother,
  asCorrected,
  leavingOut,
  saidSame,
  sayingSame,
} from "#classroom/report/decisions.ts";
import { gather } from "#classroom/report/intake/gather.ts";
import { recordsInMemory, removing } from "#classroom/report/records.ts";
import { removingAll, removingHandIns, removingPiece } from "#classroom/report/removals.ts";
import { readLesson } from "#lessons/lesson.ts";
import { giveBackSource, pupilSource } from "#lessons/pupils-copy.ts";
import { asCorrection } from "#lessons/revise.ts";
import { withIds } from "../../lessons/with-ids.ts";
import { packSource } from "#lessons/source.ts";
import old from "../../fixtures/teacher-storage-1.json";
import { answering, ask, lessonOf, newTeacher, noticesOf, puzzle } from "./teacher.ts";

const KEY = ["right: 5", "wrong: 4"];
const week = (board: string, key = KEY, question = "How many switches?") =>
  lessonOf("Homework\nmode: homework", puzzle(board), ask(question, ...key));
const [ONE, TWO] = ["2 3 4 / 5 1 6 / 7 8 0", "2 3 4 / 5 6 1 / 7 8 0"];
const [first, rekeyed] = [week(ONE), week(ONE, ["right: 4", "wrong: 5"])];
const idOf = (text: string) => ({ piece: readLesson(text).id });
const heldIn = ({ held }) =>
  held.flatMap(({ entries }) => entries.map(({ handIn }) => handIn.name));

async function withAnn(text = first) {
  const teacher = newTeacher();
  await teacher.add(text, await answering(text, "Ann", ["4"]));
  return teacher;
}

describe("two lessons", () => {
  it("with one title and one question, over different boards, keep their own marks", async () => {
    const [teacher, second] = [await withAnn(rekeyed), week(TWO)];
    await teacher.add(await answering(second, "Ann", ["4"]));
    expect([await teacher.scores(), heldIn(await teacher.open())]).toEqual([["Ann 1/1"], ["Ann"]]);
    expect((await teacher.add(second)).lessons[0]!.arrival).toBe("undecided");
    await teacher.decide(({ undecided }, time) => asAnother(teacher.records, undecided!, time));
    expect(await teacher.scores()).toEqual(["Ann 0/1"]);
    const before = await teacher.open(idOf(first));
    expect([await teacher.scores(idOf(first)), before.held, before.report!.notices]).toEqual([
      ["Ann 1/1"],
      [],
      [],
    ]);
  });

  it("keep a broken code with the hand-ins that it came among", async () => {
    const [teacher, other] = [await withAnn(), lessonOf("Other", ask("3!?", "number: 6"))];
    await teacher.add(other);
    const [ben, cat] = [await answering(first, "Ben", ["5"]), await answering(first, "Cat", [])];
    await teacher.add(`${ben} ${cat.slice(0, -5)}`);
    const notes = async (text) => (await teacher.open(idOf(text))).broken.size;
    expect([await notes(first), await notes(other)]).toEqual([1, 0]);
  });

  it("of one shape share no marks", async () => {
    const teacher = newTeacher();
    const other = lessonOf("Other", puzzle(TWO), ask("Is it odd?", "right: Yes", "wrong: No"));
    await teacher.add(first, await answering(other, "Ann", ["Yes"]));
    expect([await teacher.scores(), heldIn(await teacher.open())]).toEqual([[], ["Ann"]]);
  });
});

describe("a correction", () => {
  const given = withIds(first);
  const corrected = asCorrection(
    given.replace("right: 5\nwrong: 4", "right: 4\nwrong: 5").replace("many", "many  few"),
    given,
  );

  it("of a key and a typo marks what the pupil chose, and no old link undoes it", async () => {
    const teacher = await withAnn(given);
    expect(await teacher.scores()).toEqual(["Ann 0/1"]);
    expect((await teacher.add(corrected)).lessons[0]!.arrival).toBe("corrected");
    const code = await answering(given, "Ben", ["5"]);
    for (const link of [packSource(given), pupilSource(given), giveBackSource(given), first]) {
      await teacher.add(link, `${code}\n> ${link}`);
      expect(await teacher.scores()).toEqual(["Ann 1/1", "Ben 0/1"]);
    }
    expect((await teacher.open()).report!.rows[0]!.cells[0]!.answer).toEqual(["4"]);
  });

  it("with no revision is asked about, and an old text that was never seen changes nothing", async () => {
    const teacher = await withAnn(rekeyed);
    await teacher.add(`${await answering(first, "Ann", ["4"])} ${packSource(first)}`);
    expect((await teacher.open()).undecided).toBeUndefined();
    await teacher.add(first);
    expect(await teacher.scores()).toEqual(["Ann 1/1"]);
    const undo = await teacher.decide(({ undecided }) => leavingOut(undecided!));
    expect((await teacher.open()).undecided).toBeUndefined();
    await undo();
    await teacher.decide(({ catalogue, undecided }, time) =>
      asCorrected(catalogue, undecided!, time),
    );
    expect((await teacher.add(rekeyed)).lessons[0]!.arrival).toBe("earlier");
    expect(await teacher.scores()).toEqual(["Ann 0/1"]);
  });

  it("of a text with no ids carries work over once the teacher says so, until they take it back", async () => {
    const [teacher, typo] = [
      await withAnn(),
      week(ONE, ["right: 4", "wrong: 5"], "How many swaps?"),
    ];
    await teacher.rule("Ann", 1, { comment: "Count again." });
    await teacher.add(typo);
    expect(await teacher.scores()).toEqual([]);
    await teacher.decide(({ catalogue, undecided }, time) =>
      asCorrected(catalogue, undecided!, time),
    );
    await teacher.add(first);
    const { catalogue, report } = await teacher.open();
    expect([catalogue.pieces.length, await teacher.scores()]).toEqual([1, ["Ann 1/1"]]);
    expect(report!.rows[0]!.cells[0]!.ruling!.comment).toBe("Count again.");
    await teacher.decide((book) => removing(saidSame(book.catalogue, book.piece!)));
    expect([await teacher.scores(idOf(first)), await teacher.scores(idOf(typo))]).toEqual([
      ["Ann 0/1"],
      [],
    ]);
  });

  it("that adds a question takes it from a second hand-in, and the rest from the first", async () => {
    const longer = asCorrection(`${given}\n${ask("And 3!?", "number: 6")}`, given);
    const teacher = await withAnn(given);
    await teacher.add(await answering(longer, "Ann", ["5", "6"]));
    expect((await teacher.open()).report!.ahead).toHaveLength(1);
    await teacher.add(longer, await answering(given, "Ben", ["5"]));
    expect(await teacher.scores()).toEqual(["Ann 1/2", "Ben 1/1"]);
  });

  it("that this computer lacks holds its hand-ins, until it comes or the teacher says so", async () => {
    const teacher = await withAnn(given);
    await teacher.list("9B", "Ann\nBen\nCat");
    await teacher.add(await answering(corrected, "Ben", ["4"]));
    const { ahead, awaited } = (await teacher.open()).report!;
    expect([await teacher.scores(), ahead.length, awaited.map(({ name }) => name)]).toEqual([
      ["Ann 0/1"],
      1,
      ["Cat"],
    ]);
    const undo = await teacher.decide(({ piece }, time) =>
      sayingSame(piece!.id, piece!.id, time, ahead),
    );
    expect(await teacher.scores()).toEqual(["Ann 0/1", "Ben 0/1"]);
    await undo();
    await teacher.add(corrected);
    expect(await teacher.scores()).toEqual(["Ann 1/1", "Ben 1/1"]);
  });

  it("that drops a choice leaves whoever chose it for the teacher", async () => {
    const teacher = await withAnn(given);
    await teacher.add(asCorrection(given.replace("wrong: 4", "wrong: 6"), given));
    const { report } = await teacher.open();
    expect([await teacher.scores(), noticesOf(report)]).toEqual([
      ["Ann 0/0"],
      [["no-such-choice", "Ann"]],
    ]);
  });
});

it("asks for the key of a pupils’ copy, and then stores the lesson once", async () => {
  const teacher = newTeacher();
  await teacher.add(pupilSource(first), await answering(first, "Ann", ["5"]));
  expect(await teacher.open()).toMatchObject({
    report: undefined,
    source: { lesson: { hasKey: false } },
  });
  for (const text of [first, first, packSource(first), pupilSource(first)]) await teacher.add(text);
  expect(await teacher.scores()).toEqual(["Ann 1/1"]);
  expect(await teacher.records.keys("text/")).toHaveLength(1);
});

describe("hand-ins of version 1", () => {
  const { texts, codes } = old;

  it("are marked by the choice that was made, whichever order the choices now have", async () => {
    const teacher = newTeacher();
    const given = withIds(texts.first);
    const retyped = asCorrection(
      given.replace("right: 5\nwrong: 4", "right: 4\nwrong: 5").replace("many", "few"),
      given,
    );
    await teacher.add(texts.first, codes.ada, retyped);
    await teacher.decide(({ report, piece }, time) =>
      sayingSame(report!.unproved[0]!.pile, piece!.id, time),
    );
    const [row] = (await teacher.open()).report!.rows;
    expect([row!.cells[0]!.answer, row!.score]).toEqual([["4"], 3]);
  });

  it("are held when they fit two weeks, until the teacher has placed each", async () => {
    const teacher = newTeacher();
    const second = texts.first.replace("5 1 6", "5 6 1");
    await teacher.add(texts.first, second, codes.ada, codes.bilal);
    const book = await teacher.open(idOf(texts.first));
    expect([book.report!.rows, heldIn(book)]).toEqual([[], ["Ada", "Bilal"]]);
    const [{ piece, entries }] = book.held as any;
    for (const [at, text] of [texts.first, second].entries()) {
      await teacher.records.write(sayingSame(piece.id, idOf(text).piece, 1, [entries[at]]));
    }
    expect([await teacher.scores(idOf(texts.first)), await teacher.scores(idOf(second))]).toEqual([
      ["Ada 2/3"],
      ["Bilal 2/3"],
    ]);
    expect((await teacher.open()).catalogue.pieces).toHaveLength(2);
  });

  it("are never shown giving words that they may not have chosen", async () => {
    const teacher = newTeacher();
    await teacher.add(texts.quiz.replace("odd?", "an odd one?"), codes.eszter);
    await teacher.decide(({ held, piece }, time) => sayingSame(held[0]!.piece.id, piece!.id, time));
    const [{ cells }] = (await teacher.open()).report!.rows as any;
    expect(cells[0]).toMatchObject({ answer: ["#1"], got: undefined, isWaiting: true });
  });
});

it("replaces work in progress, and prefers the hand-in that follows it", async () => {
  const teacher = newTeacher();
  await teacher.add(first);
  for (const [now, name, answer] of [
    [1, "An", "4"],
    [2, "Ann", "4"],
    [3, "Ann", "5"],
  ] as const) {
    const code = await answering(first, name, [answer], { id: "a", handedIn: 0 });
    await collect(teacher.records, await gather([{ name: "", bytes: Buffer.from(code) }]), {
      now,
      isLive: true,
    });
  }
  expect([await teacher.scores(), (await teacher.open()).entries.length]).toEqual([["Ann 1/1"], 1]);
  await teacher.add(await answering(first, "Ann", ["4"], { id: "a" }));
  expect([await teacher.scores(), (await teacher.open()).report!.notices]).toEqual([
    ["Ann 0/1"],
    [],
  ]);
});

describe("removing", () => {
  it("one lesson leaves nothing of it and all of another, and can be undone", async () => {
    const other = lessonOf("Other", ask("3!?", "number: 6"));
    const teacher = await withAnn(other);
    const before = await teacher.records.read("");
    await teacher.add(first, await answering(first, "Ann", ["5"]), "ODDSWAP20050abc");
    await teacher.rule("Ann", 1, { marks: 0 });
    const whole = await teacher.records.read("");
    const undo = await teacher.decide(({ catalogue, piece }) =>
      removingPiece(teacher.records, catalogue, piece!),
    );
    expect(await teacher.records.read("")).toEqual(before);
    await undo();
    expect(await teacher.records.read("")).toEqual(whole);
  });

  it("a first hand-in lets the second count", async () => {
    const teacher = await withAnn();
    await teacher.add(await answering(first, "Ann", ["5"]));
    await teacher.decide(({ report }) =>
      removingHandIns(teacher.records, [report!.rows[0]!.entries[0]!.key]),
    );
    expect(await teacher.scores()).toEqual(["Ann 1/1"]);
  });

  it("everything spares the drafts", async () => {
    const teacher = await withAnn();
    await teacher.records.write(new Map([["draft/a", { time: 1 }]]));
    await teacher.decide(() => removingAll(teacher.records));
    expect(await teacher.records.keys("")).toEqual(["draft/a"]);
  });
});

it("restores an old backup without losing later work or bringing back its key", async () => {
  const given = withIds(first);
  const teacher = await withAnn(given);
  const backup = Buffer.from(writeBackup(await teacher.records.read("")).join(""));
  const laptop = newTeacher(recordsInMemory());
  const corrected = asCorrection(given.replace("right: 5\nwrong: 4", "right: 4\nwrong: 5"), given);
  await laptop.add(corrected, await answering(given, "Ben", ["5"]));
  await laptop.records.write(merge(await laptop.records.read(""), readBackup(backup)));
  expect(await laptop.scores()).toEqual(["Ann 1/1", "Ben 0/1"]);
});

it("reads no other lesson’s hand-ins, marks or text to open one", async () => {
  const teacher = await withAnn(lessonOf("Other", ask("3!?", "number: 6")));
  const other = (await teacher.open()).piece!.id;
  await teacher.rule("Ann", 1, { marks: 1 });
  await teacher.add(first);
  const { read } = teacher.records;
  const seen: string[] = [];
  teacher.records.read = async (prefix) => {
    const found = await read<any>(prefix);
    seen.push(...found.keys());
    return found;
  };
  await teacher.open();
  expect(seen.filter((key) => key.includes(other)).map((key) => key.split("/")[0])).toEqual([
    "version",
    "pile",
  ]);
});
