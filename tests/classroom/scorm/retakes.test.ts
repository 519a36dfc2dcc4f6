import { describe, expect, it } from "vitest";
import { handedIn } from "#classroom/rules.ts";
import { DIALECTS, VERSIONS } from "#classroom/scorm/versions.ts";
import { giveBackSource } from "#lessons/pupils-copy.ts";
import { gradesOf } from "../../support/moodle.ts";
import { exercise, HOMEWORK, sit, WORDS } from "./sitting.ts";

const PRACTICE = exercise("product", 2) + WORDS;

describe.each(VERSIONS)("a later attempt in SCORM %s", (version) => {
  const names = DIALECTS[version];
  const raw = `${names.score}.raw`;

  /** Hands in with so many of the two right. */
  async function done(text: string, right: number, options = {}, cmi = {}) {
    const own = await sit(version, text, cmi, options);
    for (const at of [0, 1]) own.answer(at, own.right(at < right ? at : 1 - at));
    own.answer(2, ["passed"]);
    own.save(handedIn(own.pupil(), "Ada", own.lesson, own.questions));
    own.attempt.finish();
    return own;
  }

  it.each([
    ["practice", PRACTICE, PRACTICE, "practice"],
    ["homework", HOMEWORK + PRACTICE, HOMEWORK + PRACTICE, "handed-in"],
    [
      "homework that is back",
      HOMEWORK + PRACTICE,
      giveBackSource(HOMEWORK + PRACTICE),
      "given-back",
    ],
  ])("changes no grade for %s, however Moodle grades attempts", async (_, text, later, mode) => {
    const first = await done(text, 1);
    for (const right of [0, 2]) {
      const second = await done(later, right, { number: 2 });
      const again = await sit(version, later, second.kept, { number: 2 });
      expect([again.pupil().works, again.mode()]).toEqual([second.pupil().works, mode]);
      expect([first, second, again].map(({ attempt }) => attempt.isRetake)).toEqual([
        false,
        true,
        true,
      ]);
      expect(gradesOf(first.kept, again.kept)).toEqual({
        highest: 50,
        average: 50,
        first: 50,
        last: 50,
      });
    }
  });

  it("is not called practice if an earlier package graded it", async () => {
    const cmi = { ...(await done(PRACTICE, 2)).kept, [names.mode]: "review" };
    expect((await sit(version, PRACTICE, cmi, { number: 2 })).attempt.isRetake).toBe(false);
  });

  it("still completes a lesson that is only read", async () => {
    expect((await sit(version, "Only", {}, { number: 2 })).kept[names.status]).toBe("completed");
  });

  it("is not read into another platform's address", async () => {
    expect((await done(PRACTICE, 2, { number: 2, isMoodle: false })).kept[raw]).toBe("100");
  });

  it("never replaces a finished score whose work the platform has dropped", async () => {
    const cmi = { [names.status]: "completed", [names.exit]: "suspend", [raw]: "50" };
    const { attempt, kept } = await done(PRACTICE, 2, { isMoodle: false }, cmi);
    expect([kept[raw], attempt.isUsable(), attempt.grade!()]).toEqual(["50", false, "other"]);
  });
});
