import { expect, test } from "vitest";
import { ANSWERS, surveyed } from "../../../content/chapters/your-own-puzzle/facts.ts";
import { orderings } from "../../support/boards.ts";

test("the answers to the challenges have the sizes that were asked for", () => {
  const { half, nine, ring, twenty } = ANSWERS;
  expect([half, nine, ring, twenty].map((own) => surveyed(own).positions)).toEqual([
    360, 9, 10, 20,
  ]);
});

test("no two moves on seven counters have a farther position than the chapter's", () => {
  const all = [...orderings([0, 1, 2, 3, 4, 5, 6])];
  const places = new Int16Array(7 ** 7);
  all.forEach((row, at) => (places[row.reduce((key, point) => key * 7 + point)] = at));
  function times(a: number, b: number) {
    let key = 0;
    for (const point of all[a]) key = key * 7 + all[b][point];
    return places[key];
  }
  const inverses = all.map(
    (row) => places[all[0].reduce((key, at) => key * 7 + row.indexOf(at), 0)],
  );
  const everyone = [...all.keys()];

  /** One of each set that differ only by a renaming of the counters. */
  function apartFrom(renamings: number[]) {
    const seen = new Set<number>();
    return everyone.filter((own) => {
      if (seen.has(own)) return false;
      for (const by of renamings) seen.add(times(times(inverses[by], own), by));
      return true;
    });
  }

  let farthest = 0;
  for (const a of apartFrom(everyone)) {
    for (const b of apartFrom(everyone.filter((by) => times(a, by) === times(by, a)))) {
      const depths = new Int16Array(all.length).fill(-1, 1);
      const queue = [0];
      for (const from of queue) {
        for (const move of [a, inverses[a], b, inverses[b]]) {
          const to = times(from, move);
          if (depths[to] < 0) depths[queue[queue.push(to) - 1]] = depths[from] + 1;
        }
      }
      farthest = Math.max(farthest, depths[queue.at(-1)!]);
    }
  }
  expect(surveyed(ANSWERS.farthest).farthest).toBe(farthest);
});
