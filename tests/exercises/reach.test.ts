import { expect, it } from "vitest";
import reach from "#exercises/reach/kind.ts";
import { range } from "#maths/lists.ts";
import { randomBelow, seededRandom, shuffled } from "#maths/random.ts";
import { say } from "#words/message.ts";
import { closure, loadQuestions, sample } from "./sample.ts";

type Images = number[];

const isOdd = (list: number[]) =>
  list.flatMap((a, at) => list.slice(at).filter((b) => b < a)).length % 2 === 1;

const subsets = (points: number[]) =>
  range(2 ** points.length).map((bits) => points.filter((_, at) => (bits >> at) & 1));

const imageOf = (set: number[], images: Images) => String(set.map((p) => images[p]!).sort());

/** Every reason, found from the list of all the positions. */
function reasons(members: Images[], target: Images) {
  const points = range(target.length);
  const canPlace = (some: number[]) =>
    members.some((one) => some.every((p) => one[p] === target[p]));
  const isEvenSet = (set: number[]) =>
    [...members, target].every((one) => imageOf(set, one) === String(set)) &&
    members.every((one) => !isOdd(set.map((p) => one[p]!))) &&
    isOdd(set.map((p) => target[p]!));
  const isBlock = (set: number[]) =>
    members.every(
      (one) => imageOf(set, one) === String(set) || set.every((p) => !set.includes(one[p]!)),
    );
  const breaks = (set: number[]) =>
    isBlock(set) && !members.some((one) => imageOf(set, one) === imageOf(set, target));
  const orbit = points.some((p) => !canPlace([p]));
  return {
    canPlace,
    isEvenSet,
    breaks,
    yes: canPlace(points),
    orbit,
    odd: subsets(points).some(isEvenSet),
    hasBlocks: subsets(points).some(
      (set) =>
        set.length > 1 && isBlock(set) && members.some((one) => !set.includes(one[set[0]!]!)),
    ),
    pair: !orbit && points.some((p) => points.some((q) => !canPlace([p, q]))),
  };
}

/** Moves that keep to two sets of counters, or to blocks, as often as not. */
function ownProblems() {
  const random = seededRandom("reasons");
  return range(700).map(() => {
    const degree = 4 + randomBelow(3, random);
    const cut = randomBelow(degree, random);
    const apart = () => [
      ...shuffled(range(cut), random),
      ...shuffled(range(degree - cut, cut), random),
    ];
    const inBlocks = () =>
      shuffled(range(degree / 2), random).flatMap((block) =>
        shuffled([2 * block, 2 * block + 1], random),
      );
    const draw = degree % 2 === 0 && random() < 0.4 ? inBlocks : apart;
    const moves = range(1 + randomBelow(2, random)).map(draw);
    const target = random() < 0.8 ? draw() : shuffled(range(degree), random);
    return {
      puzzle: { first: 1, names: ["a", "b"].slice(0, moves.length), moves },
      task: "decide",
      target,
    };
  });
}

it("takes just the reasons that are true, and gives a true one", async () => {
  const dealt = (await sample("reach")).map(({ problem }) => problem);
  const given = new Set<string>();
  for (const problem of [...dealt, ...ownProblems()].filter(({ task }) => task === "decide")) {
    const question = reach.pose(problem);
    const truth = reasons(closure(problem.puzzle.moves), problem.target);
    const takes = (verdict: string) => question.mark({ verdict }).verdict === "right";
    const about = JSON.stringify(problem);
    expect([takes("yes"), takes("orbit")], about).toEqual([truth.yes, truth.orbit]);
    // Where there are blocks, their parity may forbid a position that the counters' does not.
    if (truth.odd || truth.yes || !truth.hasBlocks) expect(takes("odd"), about).toBe(truth.odd);
    if (truth.pair || !(truth.yes || truth.orbit || truth.odd))
      expect(takes("other"), about).toBe(true);
    if (truth.yes || truth.orbit) expect(takes("other"), about).toBe(false);

    const key = say(question.key);
    const named = (form: RegExp) => {
      const found = form.exec(key)?.[0];
      if (found) given.add(form.source);
      return found && (found.match(/\d+/g) ?? []).map((counter) => Number(counter) - 1);
    };
    const [stray, stuck] = [named(/No moves take.*/), named(/Once the earlier[^.]*/)];
    for (const [counter, place] of [stray, stuck].filter(Boolean))
      expect(problem.target[counter]).toBe(place);
    if (stray) expect(truth.canPlace([stray[0]]), about).toBe(false);
    if (stuck)
      expect(
        [stuck[0], stuck[0] + 1].map((count) => truth.canPlace(range(count))),
        about,
      ).toEqual([true, false]);
    const [block, some] = [named(/The counters.*always/), named(/on the counters.*alone/)];
    if (block) expect(truth.breaks(block), about).toBe(true);
    if (some) expect(truth.isEvenSet(some), about).toBe(true);
    if (named(/It is odd/)) expect(truth.isEvenSet(range(problem.target.length)), about).toBe(true);
  }
  expect(given.size).toBe(5);
});

it("counts the places of each counter as listing the positions would", () => {
  for (const { puzzle } of ownProblems().slice(0, 200)) {
    const members = closure(puzzle.moves);
    for (const step of reach.pose({ puzzle, task: "count" }).solution.steps.slice(0, -1)) {
      const [counter, places] = say(step).match(/\d+/g)!.map(Number);
      const kept = members.filter((one) => range(counter - 1).every((p) => one[p] === p));
      expect(new Set(kept.map((one) => one[counter - 1])).size).toBe(places);
    }
  }
});

it.each([
  ["(1 2 3), (4 5)", "(1 2)", "right"],
  // Each move is odd just when it exchanges the blocks, as with the colours of a sliding puzzle.
  ["(1 2 3), (1 4)(2 5)(3 6)", "(1 2)", "right"],
  ["(1 2 3), (1 4)(2 5)(3 6)", "(1 2)(4 5)", "wrong"],
  ["(1 2 3), (4 5 6)", "(1 2)(4 5)", "right"],
])("for %s and the goal %s, “parity forbids it” is %s", async (problem, goal, verdict) => {
  const [question] = await loadQuestions({ kind: "reach", problem, goal });
  expect(question.mark({ verdict: "odd" }).verdict).toBe(verdict);
});
