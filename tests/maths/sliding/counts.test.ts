import { expect, test } from "vitest";
import { MOVES, slide } from "#maths/sliding/board.ts";
import { countReachable, timeToSeeAll } from "#maths/sliding/long-wait.ts";
import { twoRings } from "#maths/sliding/rings.ts";

test("the 24 boards of 2×2 make two rings, and every slide goes to a neighbour on its ring", () => {
  const name = (board) => board.tiles.join("");
  expect(new Set(twoRings().flat().map(name)).size).toBe(24);
  for (const ring of twoRings()) {
    ring.forEach((board, place) => {
      const slides = MOVES.flatMap((move) => slide(board, move) ?? []);
      const beside = [ring.at(place - 1), ring[(place + 1) % ring.length]];
      expect(slides.map(name).sort()).toEqual(beside.map(name).sort());
    });
  }
});

test("half of 16! at one a second takes about 331,500 years", () => {
  expect(2n * countReachable(4)).toBe(20_922_789_888_000n);
  expect(timeToSeeAll(4, 1n)).toEqual({ count: 331_502n, unit: "year" });
});

test("shorter waits are given in shorter units", () => {
  expect(timeToSeeAll(2, 1n)).toEqual({ count: 12n, unit: "second" });
  expect(timeToSeeAll(3, 1n)).toEqual({ count: 2n, unit: "day" });
  expect(timeToSeeAll(3, 10n ** 6n)).toEqual({ count: 0n, unit: "second" });
});
