import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { handedIn } from "#classroom/rules.ts";
import { DIALECTS, VERSIONS } from "#classroom/scorm/versions.ts";
import { writeSuspended } from "#classroom/suspend.ts";
import { giveBackSource } from "#lessons/pupils-copy.ts";
import { asCorrection } from "#lessons/revise.ts";
import { fenced } from "../../lessons/samples.ts";
import { withIds } from "../../lessons/with-ids.ts";
import { HOMEWORK, sit } from "./sitting.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const ask = (...lines: string[]) => fenced(`~~~ask\n${lines.join("\n")}\n~~~\n\n`);
const ASKS =
  ask("question: Two and two?", "number: 5") + ask("question: Odd?", "right: Yse", "wrong: No");
const GIVEN = withIds(HOMEWORK + ASKS);
const corrected = (from: string, to: string, text = GIVEN) =>
  asCorrection(text.replace(from, to), text);
const MENDED = corrected("number: 5", "number: 4");
const LONGER = asCorrection(`${GIVEN}\n${ask("question: One?", "number: 1")}`, GIVEN);

describe.each(VERSIONS)("a finished attempt in SCORM %s", (version) => {
  const names = DIALECTS[version];
  const raw = `${names.score}.raw`;
  const reviewing = { [names.mode]: "review", [names.credit]: "no-credit" };

  async function done(sum = "4", text = GIVEN) {
    const own = await sit(version, text);
    own.answer(0, [sum]);
    own.answer(1, ["Yse"]);
    own.save(handedIn(own.pupil(), "Ada", own.lesson, own.questions));
    own.attempt.finish();
    return own;
  }

  /** The score after the pupil has opened it and turned a step, and what they were told. */
  async function reopened(text: string, cmi: object, options = {}) {
    const { attempt, kept, log, save, pupil } = await sit(version, text, cmi, options);
    save({ ...pupil(), step: 2 });
    attempt.finish();
    return { kept, sets: log.sets, shows: [kept[raw], attempt.grade?.()] };
  }

  it.each([
    ["4", "50", "100", "correct"],
    ["5", "100", "50", names.miss],
  ])("that answered %s goes from %s to %s, once", async (sum, before, after, result) => {
    const first = await done(sum);
    expect(first.kept[raw]).toBe(before);
    const { kept, shows } = await reopened(MENDED, { ...first.kept, ...reviewing });
    expect([...shows, kept["cmi.interactions.0.result"]]).toEqual([after, "new", result]);
    expect(kept).toMatchObject({ [names.status]: "completed", [names.exit]: "suspend" });
    expect(await reopened(MENDED, kept)).toMatchObject({ sets: [], shows: [after, undefined] });
    expect(await reopened(GIVEN, kept)).toMatchObject({ sets: [], shows: [after, "other"] });
  });

  it.each([
    ["a key that was mended by hand", GIVEN.replace("number: 5", "number: 4"), ["100", "new"]],
    [
      "another key and other prose, by hand",
      `${GIVEN.replace("number: 5", "number: 4")}\nUse blue.`,
      ["50", "other"],
    ],
    ["a correction that is given back", giveBackSource(MENDED), ["100", "new"]],
    ["a correction to the wording", corrected("Two and", "2 and"), ["50", undefined]],
    ["a question that it was never asked", LONGER, ["50", "other"]],
    ["a choice that has been reworded", corrected("Yse", "Yes"), ["50", "other"]],
    ["a choice that says what it was", corrected("Yse", "Yes\nwas: Yse"), ["50", undefined]],
  ])("meets %s", async (_, text, shows) => {
    const { kept } = await done();
    expect((await reopened(text, { ...kept, ...reviewing })).shows).toEqual(shows);
    const elsewhere = await reopened(text, kept, { isMoodle: false });
    expect(elsewhere.shows).toEqual(shows);
  });

  it("is not marked again in a preview, or in another platform's review", async () => {
    const cmi = { ...(await done()).kept, ...reviewing };
    const preview = await reopened(MENDED, { ...cmi, [names.mode]: "browse" });
    expect(preview).toMatchObject({ sets: [], shows: ["50", undefined] });
    const review = await reopened(MENDED, cmi, { isMoodle: false });
    expect(review).toMatchObject({ sets: [], shows: ["50", "other"] });
  });

  it("keeps a score that its saved work did not earn", async () => {
    const { kept } = await done();
    const { shows } = await reopened(MENDED, { ...kept, [raw]: "80" }, { isMoodle: false });
    expect(shows).toEqual(["80", "other"]);
  });

  it("that was saved with no grade changes only for a correction", async () => {
    const { kept, lesson, pupil, questions } = await done();
    const work = writeSuspended(lesson, pupil(), questions, 4000);
    const cmi = { ...kept, ...reviewing, "cmi.suspend_data": work, [raw]: "75" };
    expect((await reopened(GIVEN, cmi)).shows).toEqual(["75", "other"]);
    expect((await reopened(MENDED, cmi)).shows).toEqual(["100", "new"]);
  });

  it("is scored again once practice has an answer to a question that was added", async () => {
    const [given, longer] = [GIVEN, LONGER].map((text) => text.replace("homework", "practice"));
    const { kept, answer } = await sit(version, longer, (await done("4", given)).kept, {
      isMoodle: false,
    });
    expect(kept[raw]).toBe("50");
    answer(2, ["1"]);
    expect(kept[raw]).toBe("66.67");
  });

  it.each(["busy", "cut", "offline"])(
    "claims no new grade while the server is %s",
    async (server) => {
      const cmi = { ...(await done()).kept, ...reviewing };
      const { attempt, kept, state } = await sit(version, MENDED, cmi, { server });
      expect([kept[raw], attempt.grade!()]).toEqual(["50", "other"]);
      state.server = "up";
      vi.runOnlyPendingTimers();
      expect([kept[raw], attempt.grade!()]).toEqual(["100", "new"]);
    },
  );
});
