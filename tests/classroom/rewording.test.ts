import { expect, it } from "vitest";
import { readProgress, writeProgress } from "#classroom/live/progress.ts";
import { isPupil, type Pupil } from "#classroom/pupil.ts";
import { earlierWording, inWording } from "#classroom/rewording.ts";
import { readLesson } from "#lessons/lesson.ts";
import stored from "../fixtures/wording-1.json";

const [red, blue] = stored.weeks.map(({ text }) => readLesson(text));

it("opens stored work on each wording, in any order, and loses neither", () => {
  let pupil = stored.pupil as Pupil;
  for (const at of [0, 1, 1, 0, 0, 1]) {
    const { text, answer } = stored.weeks[at]!;
    pupil = JSON.parse(JSON.stringify(inWording(readLesson(text), pupil)));
    expect(isPupil(pupil)).toBe(true);
    expect(pupil.works["orders.1"]!.tries).toEqual([[answer]]);
    expect(earlierWording(readLesson(text), pupil)).toBeUndefined();
  }
});

it("tells a live class which wording the answers are for, and nothing of the other's", () => {
  const work = writeProgress(stored.pupil as Pupil);
  const heard = readProgress({ id: "a", name: "Ada", work } as any)!;
  expect(earlierWording(red!, heard)).toEqual({ revision: 1, wording: blue!.wording });
  expect(work).not.toContain('"6"');
});
