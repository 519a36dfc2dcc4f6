import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { KINDS } from "#exercises/kinds.ts";
import { readLesson } from "#lessons/lesson.ts";
import { giveBackSource } from "#lessons/pupils-copy.ts";
import { handedIn } from "#classroom/rules.ts";
import { scoreLesson } from "#classroom/score.ts";
import { beginAttempt } from "#classroom/scorm/attempt.ts";
import { findPlatform, type Frame } from "#classroom/scorm/platform.ts";
import { DIALECTS, VERSIONS } from "#classroom/scorm/versions.ts";
import { readSuspended } from "#classroom/suspend.ts";
import { seededRandom } from "#maths/random.ts";
import { writeBoard } from "#maths/sliding/board.ts";
import { exercise, HOMEWORK, sit, WORDS } from "./sitting.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe.each(VERSIONS)("an attempt in SCORM %s", (version) => {
  const names = DIALECTS[version];

  it("sends every kind of answer in a form that the platform takes", async () => {
    const { attempt, kept, log, questions, answer, right } = await sit(
      version,
      KINDS.map((kind) => exercise(kind, 1)).join("") + WORDS,
    );
    answer(KINDS.length, [`{lang=x a[,]b\n${"🙂".repeat(3000)}`]);
    KINDS.forEach((_, at) => answer(at, right(at)));
    attempt.finish();
    expect(log.refused).toEqual([]);
    const results = questions.map((_, at) => kept[`cmi.interactions.${at}.result`]);
    expect(results).toEqual([...KINDS.map(() => "correct"), "neutral"]);
    const at = KINDS.indexOf("solvable");
    const board = writeBoard((questions[at]!.question.picture as any).board);
    expect(kept[`cmi.interactions.${at}.description`]?.startsWith(board)).toBe(
      version === "2004" || undefined,
    );
    expect(kept).toMatchObject({ [`${names.score}.raw`]: "100", [names.status]: "incomplete" });
  });

  it("keeps the marks of fifty much-tried questions within the limit", async () => {
    const { attempt, kept, lesson, questions, right, save, pupil } = await sit(
      version,
      exercise("product", 50),
    );
    const works = questions.map(({ key }, at) => {
      const misses = [1, 2, 3, 4, 5, 6].map((step) => right((at + step * step) % 50));
      return [key, { tries: at % 2 ? misses : [...misses, right(at)], hints: 1 }];
    });
    save({ ...pupil(), works: Object.fromEntries(works) });
    const data = kept["cmi.suspend_data"]!;
    expect(data.length).toBeLessThanOrEqual(version === "1.2" ? 4096 : 64_000);
    const score = scoreLesson(questions, (readSuspended(lesson, data) as any).works);
    expect(score).toEqual(scoreLesson(questions, pupil().works));
    expect(kept[`${names.score}.raw`]).toBe(String(score.firstTime * 2));
    expect(attempt.isUsable()).toBe(true);
  });

  it("owns up to work that cannot fit, and still sends the score", async () => {
    const { attempt, kept, answer, right } = await sit(version, exercise("sign", 3) + WORDS);
    const random = seededRandom("essay");
    answer(3, [Array.from({ length: 9000 }, () => random().toString(36)).join()]);
    answer(0, right(0));
    expect([attempt.isUsable(), kept[`${names.score}.raw`]]).toEqual([false, "33.33"]);
    expect(kept["cmi.suspend_data"]).toBeUndefined();
  });

  it("sends typing in one go", async () => {
    const { kept, state, answer } = await sit(version, exercise("sign", 1) + WORDS);
    for (const text of ["B", "Be", "Because"]) answer(1, [text]);
    expect(state.commits).toBe(1);
    vi.runOnlyPendingTimers();
    expect([state.commits, kept[`cmi.interactions.1.${names.response}`]]).toEqual([2, "Because"]);
  });

  it("needs no interactions, and never takes back a completion", async () => {
    const { attempt, kept, state, answer, right } = await sit(version, exercise("sign", 2), {
      [names.status]: "completed",
      [names.exit]: "suspend",
    });
    state.unknown = /interactions/;
    answer(0, right(0));
    expect([attempt.isUsable(), kept[names.status]]).toEqual([true, "completed"]);
  });

  it("completes a lesson with no questions at its last step, with no score", async () => {
    const { kept, save, pupil } = await sit(version, "One\n\n---\n\nTwo");
    expect(kept[names.status]).toBe("incomplete");
    save({ ...pupil(), step: 2 });
    expect([kept[names.status], kept[`${names.score}.raw`]]).toEqual(["completed", undefined]);
    expect((await sit(version, "Only")).kept[names.status]).toBe("completed");
  });

  it("scores the first answer, and records that one", async () => {
    const { kept, answer, right } = await sit(version, exercise("product", 2));
    answer(0, right(1), right(0));
    answer(1, right(1), right(0));
    expect(kept).toMatchObject({
      [`${names.score}.raw`]: "50",
      [`cmi.interactions.0.${names.response}`]: right(1)[0],
      "cmi.interactions.0.result": names.miss,
      "cmi.interactions.1.result": "correct",
    });
  });

  it("puts nothing of a homework's marking in the gradebook until it is handed in", async () => {
    const text = HOMEWORK + exercise("product", 2);
    const { attempt, kept, answer, right } = await sit(version, text);
    answer(0, right(0));
    attempt.finish();
    expect(Object.keys(kept).filter((name) => /score|interactions/.test(name))).toEqual([]);
    const again = await sit(version, text, kept);
    again.handIn();
    expect(again.kept).toMatchObject({ [`${names.score}.raw`]: "50", [names.status]: "completed" });
    const review = await sit(version, text, { ...again.kept, [names.mode]: "review" });
    expect(review.pupil()).toEqual(again.pupil());
    expect([again.mode(), review.mode()]).toEqual(["handed-in", "handed-in"]);
    const back = await sit(version, giveBackSource(text), review.kept);
    expect([back.mode(), back.pupil(), back.kept]).toEqual([
      "given-back",
      again.pupil(),
      review.kept,
    ]);
  });

  it.each([
    [false, "completed"],
    [true, "incomplete"],
  ])(
    "sends the answers, and never a score, once the solutions are out (Moodle: %s)",
    async (isMoodle, status) => {
      const text = giveBackSource(HOMEWORK + exercise("product", 1));
      const late = await sit(version, text, {}, { isMoodle });
      late.answer(0, late.right(0));
      expect(late.mode()).toBe("homework");
      late.save(handedIn(late.pupil(), "Ada", late.lesson, late.questions));
      late.attempt.finish();
      const again = await sit(
        version,
        text,
        { ...late.kept, [names.exit]: "suspend" },
        { isMoodle },
      );
      again.save({ ...again.pupil(), step: 2 });
      expect(again.kept).toMatchObject({
        [names.status]: status,
        "cmi.interactions.0.result": "correct",
      });
      expect(Object.keys(again.kept).filter((name) => /score/.test(name))).toEqual([]);
    },
  );

  it.each([
    { [names.mode]: "browse", [names.credit]: "no-credit" },
    { [names.mode]: "browse" },
    { [names.credit]: "no-credit" },
  ])("writes and marks nothing in a preview: %j", async (cmi) => {
    const text = exercise("product", 1);
    const { attempt, state, log, answer, right, handIn, mode } = await sit(version, text, cmi);
    answer(0, right(0));
    handIn();
    attempt.flush();
    attempt.finish();
    expect([attempt.isPreview, mode(), state.commits, log.sets]).toEqual([true, "homework", 0, []]);
  });

  it("leaves a finished attempt unsuspended, unless the platform would then forget it", async () => {
    for (const isMoodle of [true, false]) {
      const { attempt, kept, answer, handIn } = await sit(version, WORDS, {}, { isMoodle });
      answer(0, ["Because"]);
      attempt.flush();
      expect(kept[names.exit]).toBe("suspend");
      handIn();
      attempt.finish();
      expect(kept[names.exit]).toBe(version === "2004" && !isMoodle ? "normal" : "suspend");
    }
  });

  it("sends the whole of a long written answer, and nothing of it once it is rewritten", async () => {
    const { attempt, kept, log, answer, right } = await sit(
      version,
      WORDS + exercise("product", 1),
    );
    const written = () =>
      Object.keys(kept).flatMap((name) => (name.endsWith("_response") && kept[name]) || []);
    const essay = Array.from({ length: 300 }, (_, at) => `слово${at}`).join(" ");
    for (const text of [essay, "Short"]) {
      answer(0, [text]);
      attempt.flush();
      expect(written().join(" ")).toBe(text);
    }
    answer(1, right(1));
    expect([kept["cmi.interactions.1.result"], log.refused]).toEqual(["correct", []]);
  });

  it("undoes nothing when a forgotten tab is closed", async () => {
    const text = exercise("product", 2);
    const forgotten = await sit(version, text);
    forgotten.answer(0, forgotten.right(0));
    const other = await sit(version, text, forgotten.kept);
    other.answer(1, other.right(1));
    other.handIn();
    Object.assign(forgotten.kept, other.kept);
    forgotten.attempt.finish();
    expect(forgotten.kept).toMatchObject(other.kept);
    expect(other.kept[`${names.score}.raw`]).toBe("100");
  });

  it("carries on in a sitting that is still open, unless Moodle has wound its work back", () => {
    const api = {
      [names.start]: () => "false",
      [names.get]: (name: string) => (name === names.learnerId ? "s17" : ""),
    };
    const begun = [{}, { M: { mod_scorm: {} } }].map((sign) => {
      const platform = findPlatform({ parent: null, [names.api]: api, ...sign }, version)!;
      return Boolean(
        beginAttempt(platform, readLesson("Hello"), {
          isHidden: () => true,
          isOffline: () => true,
          isAnswered: () => false,
        }),
      );
    });
    expect(begun).toEqual([true, version === "1.2"]);
  });

  it("does not begin on a platform that throws", () => {
    const api = { [names.start]: () => JSON.parse("") };
    const platform = findPlatform({ parent: null, [names.api]: api } as Frame, version)!;
    expect(beginAttempt(platform, readLesson("Hello"), {} as any)).toBeUndefined();
  });
});
