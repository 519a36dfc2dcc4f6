import { describe, expect, test } from "vitest";
import { factorial } from "#maths/counting/factorial.ts";
import { cayleyGraph } from "#maths/group/cayley.ts";
import { largestOrder, typesByFormula, typesByListing } from "#maths/group/cycle-types.ts";
import { explore } from "#maths/group/explore.ts";
import { inverted, isIdentity, times } from "#maths/group/images.ts";
import { METRICS, play, runsOf, scramble } from "#maths/group/word.ts";
import { range } from "#maths/lists.ts";
import { pick, seededRandom, shuffled } from "#maths/random.ts";
import { finish } from "#maths/search/job.ts";
import { searchLayers } from "#maths/search/plain-search.ts";
import { chainOf, fromOne, known, M11, randomMember, randomMoves, type Moves } from "./support.ts";

const findings = (moves: Moves, target?: readonly number[]) =>
  finish(explore({ moves, metric: "step", target }));

function powersOf(move: readonly number[]) {
  const powers = [];
  for (let power = [...move]; !isIdentity(power); power = [...times(power, move)])
    powers.push(power);
  return powers;
}

describe("published figures", () => {
  test.each([
    ["Top-Spin", known("top-spin", 20), factorial(20), "everything"],
    ["Top-Spin with 19", known("top-spin", 19), factorial(19) / 2n, "even-half"],
    ["Rubik's Cube", known("cube", 3), 43_252_003_274_489_856_000n, "less"],
    ["52 cards", known("shuffles", 52), 2n ** 26n * factorial(26), "less"],
    ["S128", known("symmetric", 128), factorial(128), "everything"],
    ["A128", known("alternating", 128), factorial(128) / 2n, "even-half"],
    ["M11", M11, 7920n, "less"],
    ["S1", known("symmetric", 1), 1n, "everything"],
  ])("%s", (_, moves, order, share) => {
    // The count is the first news, however long the rest may take.
    const job = explore({ moves, metric: "step" });
    let news;
    while (!(news = job.next().value));
    expect(news.survey).toMatchObject({ order, share });
    expect(news.survey.choices.reduce((all, { places }) => all * BigInt(places), 1n)).toBe(order);
  });

  test("the farthest positions of pancakes and Loopover", () => {
    expect(findings(known("pancakes", 6)).counts).toEqual([1, 5, 20, 79, 199, 281, 133, 2]);
    expect(findings(known("loopover", 3)).counts).toHaveLength(9);
  });

  test("the 2×2×2 cube, by quarter turns and by any turns", () => {
    const moves = known("cube", 2);
    expect(findings(moves).counts).toEqual([
      1, 6, 27, 120, 534, 2256, 8969, 33058, 114149, 360508, 930588, 1350852, 782536, 90280, 276,
    ]);
    expect(finish(explore({ moves, metric: "power" })).counts).toEqual([
      1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644,
    ]);
  });

  test("Landau's largest orders", () => {
    const largest = range(12, 1).map((points) => largestOrder(typesByFormula(points, false)));
    expect(largest).toEqual([1, 2, 3, 4, 6, 6, 12, 15, 20, 30, 30, 60]);
  });
});

describe("brute force agrees", () => {
  test.each(METRICS)("on depths, membership and shortest words, by %s", (metric) => {
    const random = seededRandom(metric);
    for (let tried = 0; tried < 60; tried++) {
      const moves = randomMoves(random, 7);
      const steps = moves.flatMap((move) =>
        metric === "power" ? powersOf(move) : [move, [...inverted(move)]],
      );
      const home = range(moves[0]!.length);
      const layers = searchLayers(
        [home],
        (at) => steps.map((step) => at.map((p) => step[p]!)),
        String,
      );
      const lengthOf = (word: readonly number[]) =>
        (metric === "power" ? runsOf(moves, word) : word).length;
      for (const target of [pick(layers.flat(), random), shuffled(home, random)]) {
        const { counts, word, obstacle, samples } = finish(explore({ moves, metric, target }));
        const depth = layers.findIndex((layer) => layer.some((at) => `${at}` === `${target}`));
        expect(counts).toEqual(layers.map((layer) => layer.length));
        expect(samples!.map(lengthOf)).toEqual(range(layers.length));
        expect(obstacle === undefined).toBe(depth >= 0);
        expect(word && [[...play(moves, word)], lengthOf(word)]).toEqual(
          depth < 0 ? undefined : [target, depth],
        );
        if (obstacle?.kind !== "stuck") continue;
        const prefix = (at: number[], end: number) => `${at.slice(0, end)}`;
        const matches = (end: number) =>
          layers.flat().some((at) => prefix(at, end) === prefix(target, end));
        expect([matches(obstacle.counter), matches(obstacle.counter + 1)]).toEqual([true, false]);
      }
    }
  });

  test.each([1, 2, 3, 4, 5, 6, 7])("on the cycle types of %i points", (points) => {
    for (const even of [false, true]) {
      const chain = chainOf(known(even ? "alternating" : "symmetric", points));
      expect(typesByFormula(points, even)).toEqual(finish(typesByListing(chain)));
    }
  });

  test("on the Cayley graph", () => {
    const moves = known("symmetric", 4);
    const members = cayleyGraph(moves);
    expect(new Set(members.map(({ images }) => `${images}`)).size).toBe(24);
    for (const { images, word, next } of members) {
      expect(play(moves, word)).toEqual(images);
      expect(next.map((to) => members[to]!.images)).toEqual(
        moves.map((move) => times(images, move)),
      );
    }
  });
});

test("one long move makes a deep, thin search", () => {
  let first = 1;
  const moves = fromOne(
    58,
    [2, 3, 5, 7, 11, 13, 17].map((length) => range(length, (first += length) - length)),
  );
  const target = [...play(moves, new Array(1000).fill(~0))];
  const { counts, word, samples } = findings(moves, target);
  expect([counts!.length, word!.length, samples]).toEqual([510510 / 2 + 1, 1000, undefined]);
  expect(finish(explore({ moves, metric: "power" })).counts).toEqual([1, 510509]);
});

test("the simplest obstacle is named", () => {
  const obstacle = (moves: Moves, ...cycles: number[][]) =>
    findings(moves, fromOne(moves[0]!.length, cycles)[0]).obstacle;
  expect(obstacle(fromOne(4, [[1, 2]], [[3, 4]]), [2, 3])).toEqual({
    kind: "orbit",
    counter: 1,
    place: 2,
  });
  expect(obstacle(known("top-spin", 19), [1, 2])).toEqual({ kind: "odd" });
  expect(obstacle(known("dihedral", 4), [1, 2])).toEqual({ kind: "block", block: [0, 2] });
  expect(obstacle(known("dihedral", 5), [3, 4, 5])).toEqual({
    kind: "stuck",
    counter: 2,
    place: 3,
  });
});

describe("a group too large to search", () => {
  const random = seededRandom("words");
  test.each([
    ["Rubik's Cube", known("cube", 3), 100],
    ["Top-Spin", known("top-spin", 20), 200],
    ["52 cards", known("shuffles", 52), 1500],
    ["S128", known("symmetric", 128), 20_000],
  ])("%s has words of usable length", (_, moves, most) => {
    for (const target of [randomMember(moves, random), randomMember(moves, random)]) {
      const { word, counts } = findings(moves, target);
      expect([[...play(moves, word!)], counts]).toEqual([target, undefined]);
      expect(word!.length).toBeLessThan(most);
    }
    const few = scramble(moves, random).slice(0, 6);
    expect(findings(moves, [...play(moves, few)]).word!.length).toBeLessThanOrEqual(6);
  });

  test("has a word for any member, whatever its structure", () => {
    for (let tried = 0; tried < 4;) {
      const moves = randomMoves(random, 24);
      if (chainOf(moves).order <= 4_000_000) continue;
      const target = randomMember(moves, random);
      expect([...play(moves, findings(moves, target).word!)]).toEqual(target);
      tried++;
    }
  });
});

test("a scramble differs from the moves that it replaces, if it can", () => {
  const random = seededRandom("again");
  const moves = [
    [1, 2, 0, 3],
    [0, 1, 3, 2],
  ];
  for (let made = 0, last = scramble(moves, random); made < 1000; made++) {
    const next = scramble(moves, random, last);
    expect(next).not.toEqual(last);
    last = next;
  }
  expect(scramble([[1, 0]], random, [0])).toEqual([0]);
});
