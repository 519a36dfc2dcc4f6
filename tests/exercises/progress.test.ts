import { expect, it } from "vitest";
import {
  NO_PROGRESS,
  outcomeAfter,
  readProgress,
  scoreOf,
  UNTRIED,
  withSet,
  writeProgress,
  type Progress,
} from "#exercises/progress.ts";

// As it stands in readers' browsers. Every later release must still read it.
const VERSION_1 =
  '{"version":1,"code":"k7mq","sets":{"cycles/1/bus":{"1":{"answers":{"cycles":"(1 2 3)"},"hints":2,"outcome":"later"},"3":{"answers":{},"hints":4,"outcome":"shown"}}}}';

it("reads version 1, and writes it back unchanged", () => {
  const progress = readProgress(VERSION_1) as Progress;
  expect(scoreOf(progress.sets["cycles/1/bus"], 5)).toEqual({ asked: 2, correct: 1, firstTime: 0 });
  expect(scoreOf(progress.sets["cycles/1/bus"], 2).asked).toBe(1);
  expect(writeProgress(progress)).toBe(VERSION_1);
});

it("starts afresh from nonsense, salvages what is sound, and knows a later version", () => {
  for (const text of [null, "", "{", "[]", "7", '{"version":1,"sets":[]}'])
    expect(readProgress(text)).toEqual(NO_PROGRESS);
  const damaged = readProgress(VERSION_1.replace('"hints":2', '"hints":"two"')) as Progress;
  expect(Object.keys(damaged.sets["cycles/1/bus"])).toEqual(["3"]);
  expect(readProgress('{"version":2}')).toBe("later-version");
});

it.each([
  [["right"], "first"],
  [["unread", "right"], "first"],
  [["wrong", "right"], "later"],
  [["right", "wrong", "shown"], "first"],
  [["wrong", "shown", "right"], "shown"],
])("scores %j as %s", (events, outcome) => {
  expect(events.reduce<any>((before, event: any) => outcomeAfter(before, event), undefined)).toBe(
    outcome,
  );
});

it("keeps the 200 sets that were used last", () => {
  let progress = NO_PROGRESS;
  for (let set = 0; set < 300; set++) {
    progress = withSet(withSet(progress, `set/${set}`, { 1: UNTRIED }), "daily", { 1: UNTRIED });
  }
  const names = Object.keys(progress.sets);
  expect([names.length, names[0], names.at(-1)]).toEqual([200, "set/101", "daily"]);
});
