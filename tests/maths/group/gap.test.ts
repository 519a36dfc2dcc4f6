import { beforeAll, describe, expect, test } from "vitest";
import { firstStuck } from "#maths/group/chain.ts";
import { explore } from "#maths/group/explore.ts";
import { surveyOf } from "#maths/group/survey.ts";
import { range, switched } from "#maths/lists.ts";
import { seededRandom, shuffled } from "#maths/random.ts";
import { finish } from "#maths/search/job.ts";
import { gapPermutation, hasGap, NO_GAP, runGap } from "../../../scripts/gap.ts";
import { chainOf, fromOne, known, M11, randomMember, randomMoves } from "./support.ts";

const present = hasGap();
if (!present && process.env.REQUIRE_GAP) throw new Error(`GAP was not found. ${NO_GAP}`);
if (!present) console.warn(`The tests against GAP are skipped. ${NO_GAP}`);

const random = seededRandom(`gap ${process.env.SEED ?? ""}`);
const affine = (prime: number, factor: number) => [
  range(prime).map((x) => (x + 1) % prime),
  range(prime).map((x) => (x * factor) % prime),
];
const groups = [
  M11,
  affine(127, 3),
  affine(128, 5),
  known("cube", 3),
  known("dihedral", 128),
  known("alternating", 40),
  known("pancakes", 33),
  ...[5, 6, 7, 8, 9, 19, 20, 21].map((size) => known("top-spin", size)),
  ...[3, 4, 5].map((size) => known("loopover", size)),
  ...[6, 8, 10, 12, 14, 24, 32, 52, 128].map((size) => known("shuffles", size)),
  fromOne(64, ...range(32).map((at) => [[2 * at + 1, 2 * at + 2]])),
  fromOne(33, ...range(32).map((at) => [[at + 1, at + 2]])),
  ...range(120).map(() => randomMoves(random, 12)),
  ...range(60).map(() => randomMoves(random, 36)),
];
const cases = groups.map((moves) => {
  const member = randomMember(moves, random);
  const positions = [member, switched(member, 0, 1), shuffled(member, random)];
  return { moves, positions };
});
const SMALL = 8000;

describe.runIf(present)("GAP agrees", () => {
  let answers: any[];
  beforeAll(() => {
    const calls = cases.map(
      ({ moves, positions }) =>
        `Describe(Group([${moves.map(gapPermutation)}]), ${moves[0]!.length}, [${positions.map(gapPermutation)}]);`,
    );
    answers = runGap(`Describe := function(g, n, positions) local orbits, small, plain;
        plain := list -> List(list, x -> String(x));
        orbits := Set(Orbits(g, [1 .. n]), Set);
        small := [];
        if Size(g) <= ${SMALL} and Size(g) > 1 then
          small := [plain(GrowthFunctionOfGroup(g)), Collected(List(Elements(g),
            x -> plain(Reversed(SortedList(CycleLengths(x, MovedPoints(x)))))))];
        fi;
        Say([String(Size(g)), List(positions, x -> x in g), List(orbits, plain),
          Number(orbits, orbit -> Size(orbit) > 1 and not IsPrimitive(g, orbit)), small]);
      end;;
      ${calls.join("\n")}`);
    expect(answers).toHaveLength(cases.length);
  });

  test("on orders, membership, orbits and blocks", () => {
    cases.forEach(({ moves, positions }, index) => {
      const chain = chainOf(moves);
      const { order, orbits, blocks } = surveyOf(chain, moves);
      expect(
        [
          String(order),
          positions.map((position) => firstStuck(chain, position) === undefined),
          orbits.map((orbit) => orbit.map((point) => String(point + 1))),
          blocks.length,
        ],
        JSON.stringify(moves),
      ).toEqual(answers[index].slice(0, 4));
    });
  });

  test("on the depths and cycle types of the small ones", () => {
    const small = cases.flatMap(({ moves }, index) =>
      answers[index][4].length > 0 ? [{ moves, theirs: answers[index][4] }] : [],
    );
    expect(small.length).toBeGreaterThan(80);
    for (const { moves, theirs } of small) {
      const { counts, types } = finish(explore({ moves, metric: "step" }));
      expect(counts).toEqual(theirs[0].map(Number));
      expect(new Map(types!.map(({ lengths, count }) => [lengths.join(), Number(count)]))).toEqual(
        new Map(theirs[1].map(([lengths, count]: [string[], number]) => [lengths.join(), count])),
      );
    }
  });
});
