import { readFileSync } from "node:fs";
import { buildParser } from "@lezer/generator";
import { describe, expect, it } from "vitest";
import { LIBRARY, runCell } from "#cells/cell.ts";
import { readFormula } from "#cells/evaluate.ts";
import { HELP } from "#cells/help.ts";
import { parser } from "#cells/syntax/parser.ts";
import { writeValue } from "#cells/values/value.ts";
import { pick, seededRandom } from "#maths/random.ts";
import { say } from "#words/message.ts";
import { finish } from "#maths/search/job.ts";
import stored from "../fixtures/stored-cell.json" with { type: "json" };
import { run, valueOf } from "./run.ts";

it("has the tables that its grammar makes", () => {
  const tablesOf = ({ states, data, goto, tokenizers, nodeSet, specialized }: any) => ({
    tables: [states, data, goto, specialized].map((table) => [...table]),
    tokens: tokenizers.map((group: any) => [...group.data]),
    names: nodeSet.types.map((type: any) => type.name),
  });
  const fresh = buildParser(readFileSync("src/cells/syntax/line.grammar", "utf8"));
  expect(tablesOf(parser)).toEqual(tablesOf(fresh));
});

it.each([
  ["16!/6!10!", "8008"],
  ["n = 3\n[2n, 1/2n, n(n + 1)^2, 2^n(n + 1), n(n - 1)!, 2^2n]", "[6, 1/6, 48, 32, 6, 12]"],
  ["f(n) = n + 1\n[f(2)^2, 2^f(2), 2f(2)!]", "[9, 8, 12]"],
  ["[-2^2, 2^3^2, 2^-2, -7 mod 3, 0 * -1, 3!^2, 0^0]", "[-4, 512, 1/4, 2, 0, 36, 1]"],
  [
    "[2³ × 3, 7 ÷ 2, 5 − 1, 2⁻¹, 2**3, 2^{1+2}, 0.1 + 0.2, .5]",
    "[24, 7/2, 4, 1/2, 8, 8, 3/10, 1/2]",
  ],
  ["[3!==6, 3 !=6, 3! ≠ 6, 1 < 2 ≤ 2]", "[true, true, false, true]"],
  ["2^53 + 1 - 2^53", "1"],
  ["sum([2^53 - 1, 1, 1, -2^53])", "1"],
  ["\ufeff a\u00a0= ２ # two\r\n\r\n  a + b;\r\nb = 1", "3"],
  ["f(n) = if n > 0\n  then 1\n  else 2\nsum(f(k)\n for k in 0..2) +\n 1", "5"],
  ["sum = sum(1..4)\nsum", "10"],
  ["[1..3 == [1, 2, 3], 5..1, 3 in 1..2, count(1..10^30)]", `[true, [], false, ${10n ** 30n}]`],
  ["[count(k > 1 for k in 0..3), count([true, false]), count(0..3)]", "[2, 1, 4]"],
  ["[any(k == 3 for k in 1..10^15), all(k < 3 for k in 1..10^15)]", "[true, false]"],
  [
    "[(1 2 3) * (3 4), (1 2)(3), (1 2)(2 3)^2, (1 2 3)^(10^30), ()]",
    "[(1 2 4 3), (1 2), (1 2), (1 2 3), ()]",
  ],
  [
    "P = (1 2 3)\ni = 4\nj = 5\n[P(3), P^-1(3), (i j), (i, j + 1), sign(1 2)]",
    "[1, 2, (4 5), (4 6), -1]",
  ],
  [
    "[count(S(20)) == 20!, group((1 2), cycle(1..5)) == S(5), (1 2) in A(9)]",
    "[true, true, false]",
  ],
  ["xs = [(1 3 2), (), (1 2 3)]\n[xs == A(3), A(3) == xs, xs != A(3)]", "[true, true, false]"],
  ["xs = [(), (), (1 2 3)]\n[xs == A(3), A(3) == xs]", "[false, false]"],
  ["A(3)", "A(3)"],
  ["[p for p in A(3)]", "[(), (1 2 3), (1 3 2)]"],
  ["product((k, k + 1) for k in 1..3)", "(1 4 3 2)"],
  ["a(n) = a(n - 1) + n\na(0) = 0\na(9000)", String((9000 * 9001) / 2)],
  ["plot(k^2 for k in 1..3)", "[1, 4, 9]"],
  ["x = 1", ""],
  ["(12) * (23)", "276"],
  ["sqrt(n) = max(k for k in 0..n if k^2 <= n)\nsqrt(17)", "4"],
  [`sum([${"-1, ".repeat(1000)}0])`, "-1000"],
])("%j is %s", (source, value) => expect(valueOf(source)).toBe(value));

it("multiplies in the order that it is told", () => {
  expect(valueOf("(1 2 3) * (3 4)", { compose: "right-to-left" })).toBe("(1 2 3 4)");
});

it("keeps what stored links show", () => {
  for (const { value, ...input } of stored.values) {
    expect(valueOf(input.source, input as any)).toBe(value);
  }
  expect([...HELP.keys()]).toEqual(expect.arrayContaining(stored.functions));
});

describe("chance", () => {
  it("follows the seed", () => {
    const deal = (seed: string) => valueOf("randomBoard(4, 4)", { seed });
    expect(deal("a")).toBe(deal("a"));
    expect(deal("a")).not.toBe(deal("b"));
  });

  it("deals a name once, and a function every time", () => {
    const lines = "x = random(1..10^9)\nf(n) = sum(random(1..10^9) for k in 1..50)\ng(n) = f(n)\n";
    expect(valueOf(`${lines}[x == x, f(1) == f(1), g(1) == g(1)]`)).toBe("[true, false, false]");
  });

  it.each(["S(3)", "A(4)", "group((1 2 3), (4 5))", "boards(1, 3)"])("is even over %s", (set) => {
    const tally = `t = tally(random(${set}) for k in 1..1000 * count(${set}))\n`;
    const isEven = `all(item(row, 1) in ${set} and abs(item(row, 2) - 1000) < 120 for row in t)`;
    expect(valueOf(`${tally}count(t) == count(${set}) and ${isEven}`)).toBe("true");
  });
});

it.each([
  ["1\nsovlable(b)", "2: “sovlable” has no meaning yet. Did you mean “solvable”?"],
  ["total = 1\nTotal", "2: “Total” has no meaning yet. Did you mean “total”?"],
  ["len([1])", "1: “len” has no meaning yet. Did you mean “count”?"],
  ["constructor", "1: “constructor” has no meaning yet."],
  ["__proto__(1)", "1: “__proto__” has no meaning yet."],
  ["1\nsum(1..3\n2", "2: A “(” is opened and never closed."],
  ["a = 1 +\nb = 2", "1: Something is missing after “+”."],
  ["if 1 = 1 then 2 else 3", "1: Write “==” in place of “=”."],
  ["if 1 == 1 then 2", "1: An “if” needs both a “then” and an “else”."],
  ["7 % 2", "1: Write “mod” in place of “%”."],
  ["k for k in 1..3", "1: A “for” goes inside brackets, as in [2k for k in 1..5]."],
  ["5!=100", "1: Write “5! == …” to compare a factorial, or “5 != …” for “is not”."],
  ["7!!", "1: There is no double factorial. For a factorial’s factorial, write (n!)!."],
  ...["(123)(45)", "p = (123)"].map((cycles) => [
    cycles,
    "1: Put spaces between the points of a cycle, as in (1 2)(3 4), or * between numbers.",
  ]),
  ["sum(1..1,000)", "1: Write a long number without commas or spaces, and a decimal with a point."],
  ["x = 1\nx = 2", "2: “x” already has a meaning, and a name keeps its meaning."],
  ["x = y\ny = x", "2: “x” is defined by means of itself."],
  ["f(n) = 1/n\n\nf(0)", "1: Nothing can be divided by 0."],
  ["a(0) = 1\na(1)", "1: No line says what a(1) is."],
  ["C(5)", "1: “C” takes 2 inputs, not 1."],
  ["order(3)", "1: “order” needs a permutation, but was given 3."],
  ...["4^(1/2)", "sqrt(4)", "√4", "\\sqrt{4}"].map((root) => [
    root,
    "1: Square roots cannot be used here, and nor can a power that is a fraction.",
  ]),
  ["xs = [4, 5]\nxs[1]", "2: To take an item from a list, write item(list, 2)."],
  ["a_n = 2a_{n-1}", "1: Write a term’s number in round brackets, as in a(n − 1)."],
  ["2 * (1 2)", "1: “*” cannot join 2 and (1 2)."],
  ["(1 2) == 1", "1: “==” cannot join (1 2) and 1."],
  ["(1 2 1)", "1: 1 appears twice in one cycle."],
  ["(1 1 2)", "1: 1 appears twice in one cycle."],
  ["max([])", "1: “max” needs at least one item, but the list is empty."],
  ["[k for k in 1..3 if k]", "1: “if” needs true or false, but was given 1."],
])("%j is refused: %s", (source, message) => expect(valueOf(source)).toBe(message));

it("shows the lines above a fault", () => {
  expect(run("1\n2\n1/0\n4").outputs.map(({ line }) => line)).toEqual([1, 2]);
});

describe("a runaway", () => {
  it.each([
    ["f(n) = f(n + 1)\nf(0)", "depth"],
    ["9^9^9", "digits"],
    ["9^9^9^9", "digits"],
    ["C(10^9, 10^8)", "digits"],
    ["P(10^9, 10^8)", "digits"],
    ["f(0) = 2/3\nf(n) = f(n - 1)^2\nf(99)", "digits"],
    ["(10^6)!", "out-of-range"],
    ["[k for k in 1..10^12]", "length"],
    ["depths(0, f)\nf(n) = [n + 1]", "positions"],
    ["f(0) = [1]\nf(n) = [f(n - 1), f(n - 1)]\nf(99)", "memory"],
    ["f(0) = [1]\nf(n) = [f(n - 1)]\nf(9000)", "memory"],
    ["f(n) = [[k for k in 1..10^5], f(n + 1)]\nf(0)", "memory"],
    ["[(1 9999) for k in 1..10^6]", "memory"],
    ["[1..10^6 for k in 1..99] == [1..10^6 for k in 1..99]", "operation"],
    ["plot(1..10^9)", "plot-size"],
    ["plot([10^400])", "plot-range"],
    ["group(cycle(1..500))", "group-size"],
    ["(".repeat(2000) + ")".repeat(2000), "tangled"],
    [`${"-".repeat(4000)}1`, "tangled"],
    [`1${"+1".repeat(2400)}`, "tangled"],
    ["1\n".repeat(21), "shown"],
    ["1".repeat(5001), "too-long"],
  ])("ends at its limit (%#)", (source, code) => expect(run(source).fault?.code).toBe(code));

  it("ends at the limit on time, and pauses often on the way", () => {
    let ticks = 0;
    const answer = finish(runCell({ source: "1\nsum(1..10^15)" }, () => 500 * ticks++));
    expect(answer).toMatchObject({ value: "1", fault: { line: 2, code: "seconds" } });
  });

  it("is cut short where it is shown", () => {
    const answer = run(
      "[9999^2000 for k in 1..3000]\n[S(1000), boards(20, 20), 1..10^9]\n[k for k in 1..10^5]",
    );
    expect(answer.value.endsWith("…")).toBe(true);
    expect(JSON.stringify(answer).length).toBeLessThan(200_000);
  });
});

it("has help for every function, with an example that works", () => {
  expect([...HELP.keys()].sort()).toEqual([...Object.keys(LIBRARY), "result"].sort());
  const followed = { id: { widget: "cell", result: { value: "1" } } };
  for (const [name, [example]] of HELP) {
    expect([example.split("(")[0], run(example, { followed }).fault]).toEqual([name, undefined]);
  }
});

it("gives a value that it can read back, or a clear refusal, whatever a function is given", () => {
  const random = seededRandom(`misuse ${process.env.SEED ?? ""}`);
  const odd =
    '0 -1 1 1/2 10^20 true "R" "" () (0,1) [] [[]] [[1,2]] 5..1 A(1) S(0) group(()) moves'.split(
      " ",
    );
  const examples = [...HELP.values()].map(([example]) => example);
  const any = () => pick(pick([examples, odd], random), random);
  for (let tried = 0; tried < 4000; tried++) {
    const [name, sign] = [[...HELP.keys()], "+ * / ^ mod == < in .. and ".split(" ")].map((all) =>
      pick(all, random),
    );
    const source = pick(
      [`${name}(${any()})`, `${name}(${any()}, ${any()})`, `(${any()}) ${sign} (${any()})`],
      random,
    );
    const { value, fault } = run(source, { steps: 200_000 });
    if (fault) expect(say(fault.words), source).not.toMatch(/undefined|\[object|NaN|^“”/);
    else if (value.length < 2000) expect(valueOf(value), source).toBe(value);
  }
});

describe("result", () => {
  const of = (source: string, widget: string, result: any) =>
    valueOf(source, { followed: { w: { widget, result } } });

  it.each(["7/2", "[[1, -2], []]", "[(1 2), true]", 'board("1 2 / 3 0")', "9".repeat(6000)])(
    "passes a value from cell to cell (%#)",
    (value) => expect(of('result("w")', "cell", { value })).toBe(value),
  );

  it("reads a widget's fields as values", () => {
    const parity = { rows: 2, cols: 2, board: [2, 1, 3, 0], cycles: [[1, 2]] };
    expect(of('r = result("w")\n[r.cycles, solvable(r)]', "parity", parity)).toBe("[(1 2), false]");
    expect(of('result("w").positions + 1', "stacks", { positions: "600734296146484500" })).toBe(
      "600734296146484501",
    );
    expect(of('result("w").total', "stacks", { a: 1, b: 0.5 })).toBe(
      "1: This result has no “total”. It has a and b.",
    );
  });
});

describe("a pupil's answer", () => {
  const read = (text: string) => readFormula(text, { arithmetic: true, names: ["n"] });

  it.each([
    ["9!/2", "9!/2", "181440"],
    ["16!/6!10!", "16!/(6! × 10!)", "8008"],
    ["C(16,6)", "C(16, 6)", "8008"],
    ["2³ x 3", "2^3 × 3", "24"],
    ["3+2ⁿ⁺¹", "3 + 2^(n + 1)", "19"],
    ["n(n+1)/2", "n × (n + 1)/2", "6"],
  ])("%s is read as %s", (text, reading, value) => {
    expect([read(text).reading, writeValue(read(text).value({ n: 3 }))]).toEqual([reading, value]);
  });

  it.each(["order((1 2))", "sum(1..3)", "lcm(2, 3)", "1 == 1", "[k for k in [1]]", "x = 1\nx"])(
    "may not be %j",
    (text) => expect(() => read(text)).toThrow(/only numbers and arithmetic/),
  );

  it("takes the same steps however often it is marked", () => {
    const formula = readFormula("count(p for p in S(4) if order(p) == 2) + 30!");
    const passes = (steps: number) => {
      try {
        return Boolean(formula.value({}, { steps }));
      } catch {
        return false;
      }
    };
    const least = [...Array(2000).keys()].find(passes)!;
    expect([passes(least - 1), passes(least)]).toEqual([false, true]);
  });
});

it("quotes the words in a board that it cannot use", () => {
  expect(valueOf('board("1 2 / 3 0 # mirrored")')).toBe("1: “# mirrored” does not fit here.");
});
