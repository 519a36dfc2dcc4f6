import { describe, expect, it } from "vitest";
import { deal, expectMistakes, sample } from "./sample.ts";

const total = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const upTo = (most: number) => Array.from({ length: most + 1 }, (_, index) => index);
const orders = (pieces: number) => (pieces < 2 ? 1 : pieces * orders(pieces - 1));

/** Every way to put the pieces in the holes, listed one by one. */
function listed(pieces: number, [room, ...rest]: number[]): number[][] {
  if (room === undefined || pieces < 0) return pieces === 0 ? [[]] : [];
  return upTo(room).flatMap((here) => listed(pieces - here, rest).map((way) => [here, ...way]));
}

describe("table", async () => {
  const samples = await sample("table");
  const known = new Map<string, number>();
  const n = (pieces: number, stacks: number, capacity: number) => {
    const name = [pieces, stacks, capacity].join();
    if (!known.has(name)) known.set(name, listed(pieces, Array(stacks).fill(capacity)).length);
    return known.get(name)!;
  };

  it("shows and expects the numbers that listing gives", () => {
    for (const { problem, question } of samples) {
      const { pieces, stacks, cells } = question.picture as any;
      const filled = cells.map((row) => row.map((cell) => Number(question.answers[cell] ?? cell)));
      expect(filled).toEqual(pieces.map((p) => stacks.map((s) => n(p, s, problem.capacity))));
    }
  });

  it("can be filled from what is in view", () => {
    for (const { problem } of samples) {
      const { capacity, pieces, stacks, gaps } = problem;
      gaps.forEach((gap, index) => {
        const sum = gap.from ?? gap;
        const terms = upTo(Math.min(capacity, sum.pieces)).map((last) => [
          sum.pieces - last,
          sum.stacks - 1,
        ]);
        for (const [p, s] of [...terms, [sum.pieces, sum.stacks]]) {
          expect(pieces.includes(p) && stacks.includes(s)).toBe(true);
          expect(gaps.slice(index + 1)).not.toContainEqual(
            expect.objectContaining({ pieces: p, stacks: s }),
          );
        }
      });
    }
  });

  it("recognises each wrong window", () => {
    const window = ({ capacity, gaps }, heights: number[]) => {
      const { pieces, stacks } = gaps.at(-1);
      return total(heights.map((last) => n(pieces - last, stacks - 1, capacity)));
    };
    expectMistakes(samples, ({ gaps }) => `${gaps.at(-1).pieces},${gaps.at(-1).stacks}`, {
      "empty-stack-left-out": (problem) => window(problem, upTo(problem.capacity).slice(1)),
      "full-stack-left-out": (problem) => window(problem, upTo(problem.capacity - 1)),
      "one-too-many": (problem) => window(problem, upTo(problem.capacity + 1)),
      "capacity-ignored": (problem) => window(problem, upTo(30)),
    });
  });

  it("recognises each wrong subtraction on a torn page", () => {
    const torn = samples.filter(({ level }) => level === 3);
    const leftOver = ({ capacity, gaps: [, { pieces, stacks }] }, heights: number[]) =>
      n(pieces, stacks + 1, capacity) -
      total(heights.slice(1).map((last) => n(pieces - last, stacks, capacity)));
    expectMistakes(torn, ({ gaps }) => `${gaps[1].pieces},${gaps[1].stacks}`, {
      "full-stack-left-out": (problem) => leftOver(problem, upTo(problem.capacity - 1)),
      // Taking the entry above from the sum is the same as subtracting one entry too many.
      "one-too-many"({ capacity, gaps: [, { pieces, stacks }] }) {
        const rise = n(pieces, stacks + 1, capacity) - n(pieces - 1, stacks + 1, capacity);
        return rise >= 0 && rise;
      },
    });
  });
});

describe("layouts", async () => {
  const samples = await sample("layouts");
  const holes = samples.filter(({ level }) => level === 1);
  const layers = samples.filter(({ level }) => level > 1);
  const halves = (depths: number[]) => Array(total(depths)).fill(1);

  /** The counts for corners and for edges, at each turn that is asked about. */
  const byTurn = ({ task, upper, lower, pieces }, seen = (depths: number[]) => depths) =>
    upTo(task === "one-turn" ? 0 : 3).map((turn) =>
      [pieces.corner, pieces.edge].map((count, first) => {
        const depths = upTo(3)
          .map((index) => first + 2 * index)
          .map((at) => Number(!lower.includes(at)) + Number(!upper.includes((at + 6 * turn) % 8)));
        return listed(count, seen(depths)).length;
      }),
    );
  const layoutsOf = (turns: number[][]) => total(turns.map(([corners, edges]) => corners * edges));
  const sortOf = (problem, sort: number) => total(byTurn(problem).map((turn) => turn[sort]));

  it("agrees with listing", () => {
    for (const { problem, question } of holes)
      expect(Number(question.answers.count)).toBe(listed(problem.pieces, problem.depths).length);
    for (const { problem, question } of layers)
      expect(Number(question.answers.count)).toBe(layoutsOf(byTurn(problem)));
  });

  it("finds the published 224 layouts and 129,024 positions of the real puzzle", async () => {
    const real = (await deal("layouts", 3, "real", 50)).find(
      ({ problem }) => problem.quarters === 0 && problem.pieces.corner + problem.pieces.edge === 8,
    );
    expect(real!.question.answers).toEqual({ count: "224", positions: "129024" });
  });

  it("recognises each miscount of a few holes", () => {
    const keeping = ({ pieces, depths }, isKept) =>
      listed(pieces, depths).filter((way) => way.every((here, at) => isKept(here, depths[at])))
        .length;
    expectMistakes(holes, "count", {
      "halves-counted": ({ pieces, depths }) => listed(pieces, halves(depths)).length,
      "pieces-told-apart": ({ pieces, depths }) => listed(pieces, depths).length * orders(pieces),
      "no-empty-double": (problem) => keeping(problem, (here, depth) => depth < 2 || here > 0),
      "no-full-double": (problem) => keeping(problem, (here) => here < 2),
      "all-double": ({ pieces, depths }) => listed(pieces, Array(depths.length).fill(2)).length,
    });
  });

  it("recognises each miscount of two layers", () => {
    const first = (problem) => layoutsOf(byTurn(problem).slice(0, 1));
    expectMistakes(layers, "count", {
      added: (problem) => sortOf(problem, 0) + sortOf(problem, 1),
      "halves-counted": (problem) => layoutsOf(byTurn(problem, halves)),
      "one-sort-only": (problem) => problem.task === "one-turn" && sortOf(problem, 1),
      "one-turn-only": first,
      "turns-alike": (problem) => problem.task !== "one-turn" && 4 * first(problem),
      "turns-mixed": (problem) => sortOf(problem, 0) * sortOf(problem, 1),
    });
  });

  it("recognises each miscount of positions", () => {
    const each = (ways) => (problem) =>
      layoutsOf(byTurn(problem)) * ways(problem.pieces.corner, problem.pieces.edge);
    expectMistakes(
      layers.filter(({ problem }) => problem.task === "positions"),
      "positions",
      {
        "sorts-mixed": each((corners, edges) => orders(corners + edges)),
        "orders-added": each((corners, edges) => orders(corners) + orders(edges)),
        "parity-assumed": each((corners, edges) => (orders(corners) * orders(edges)) / 2),
      },
    );
  });
});
