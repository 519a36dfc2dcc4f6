import { expect, test } from "vitest";
import { playAll } from "#maths/jushbox/box.ts";
import { inColumns, inLayers, inRows, objectives, startingBox } from "#maths/jushbox/objectives.ts";
import { readMoves } from "#readers/jushbox/read.ts";
import { recordFor, RECORDS, taskOf } from "#maths/jushbox/records.ts";
import { newProof, prove } from "#maths/jushbox/search/proof.ts";
import { finish } from "#maths/search/job.ts";

test.each(RECORDS)("$id replays, and its cheaper arguments come out the same again", (record) => {
  const task = taskOf(record);
  const moves = readMoves(record.moves, task.start);
  expect(playAll(task.start, moves)).toEqual(task.goal);
  expect(moves).toHaveLength(record.lowerBound);
  expect(record.stages.at(-1)!.bound).toBe(record.lowerBound);

  const cheap = record.stages.filter(
    (stage) => stage.kind !== "search" || stage.positions < 200_000,
  );
  const proof = newProof(task);
  finish(prove(task, proof, () => cheap.at(-1)!.bound, 1e9));
  expect(proof.stages).toEqual(cheap);
});

test("every objective has a record", () => {
  for (const size of [3, 9]) {
    for (const { goal } of objectives(size)) {
      expect(
        playAll(startingBox(size), recordFor({ start: startingBox(size), goal })!.moves),
      ).toEqual(goal);
    }
  }
});

test.each([
  ["an adjacent swap, turned", inRows("BYR"), inRows("BRY"), 30],
  ["an outer swap, renamed", inColumns("RBY"), inColumns("YBR"), 42],
  ["a cycle, turned", inRows("YRB"), inRows("BYR"), 48],
  ["layers, backwards and turned", inLayers("RBY"), inRows("RBY"), 44],
  ["layers with the middle colour on top", inColumns("RYB"), inLayers("BRY"), 42],
  ["rows to columns", inRows("RYB"), inColumns("BRY"), 48],
])("recognises %s", (_, start, goal, length) => {
  const { moves } = recordFor({ start, goal })!;
  expect(playAll(start, moves)).toEqual(goal);
  expect(moves).toHaveLength(length);
});

test("other tasks have none", () => {
  expect(recordFor({ start: inLayers("YRB"), goal: inLayers("BRY") })).toBeUndefined();
});
