import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { range } from "#maths/lists.ts";
import { cyclesOf, writeCycles } from "#maths/permutation/permutation.ts";
import { readPermutation, type ReadingOptions } from "#readers/permutation/read.ts";
import { seededRandom, shuffled } from "#maths/random.ts";
import { say } from "#words/message.ts";
import { InputError } from "#readers/text/input-error.ts";

const read = (text: string, options?: ReadingOptions) =>
  writeCycles(cyclesOf(readPermutation(text, options).permutation));

function faultOf(text: string, options?: ReadingOptions) {
  try {
    return `read as ${read(text, options)}`;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

describe("the forms of one permutation", () => {
  it.each([
    "(1 2 3)(4 5)",
    " ( 2 3 1 ) (5 4) ;",
    "(1,2,3), (4,5);;",
    "(1, 2, 3); (4, 5).",
    "(1;2;3)(4;5)",
    "(1 2 3)\r\n\r\n(4 5)\n",
    "\ufeff（１，２，３）\u00a0（４　５）",
    "(01 02 03)(004 005)",
    "(1 2 3) AND (4 5)",
    "(1 2 3), and (4 5)",
    "(1 2 3) · (4 5)",
    "(1 2 3) × (4 5)",
    "(1 2 3) o (4 5)",
    "(1 > 2 > 3)(4->5)",
    "(1 → 2 → 3 → 1)(4 ↦ 5)",
    "1→2→3→1, 4→5→4",
    "1->2, 2->3, 3->1, 4->5, 5->4",
    "{1: 2, 2: 3, 3: 1, 4: 5, 5: 4}",
    "(123)(45)",
    "(123) (45)(6)",
    "(1 2 3)(4 5)(6)(12)",
    "2 3 1 5 4",
    "2,3,1,5,4;",
    "2\n3\n1\n5\n4",
    "23154",
    "[2, 3, 1, 5, 4]",
    "[0, 2, 3,\n 1, 5, 4]",
    "{2, 3, 1, 5, 4}",
    "1 2 3 4 5\n2 3 1 5 4",
    "5 4 3 2 1 / 4 5 1 3 2",
    "1 2 3 4 5; 2 3 1 5 4;",
    "1;2;3;4;5\n2;3;1;5;4",
    "12345\n23154",
    "(12345\n23154)",
    "(1 2 3 4 5\n 2 3 1 5 4)",
    "[1 2 3 4 5; 2 3 1 5 4]",
    "⎛1 2 3 4 5⎞\n⎝2 3 1 5 4⎠",
    "[1, 2, 3, 4, 5]\n[2, 3, 1, 5, 4]",
    "x\t1\t2\t3\t4\t5\nf(x)\t2\t3\t1\t5\t4\n",
    "| i | 1 | 2 | 3 | 4 | 5 |\n|---|---|---|---|---|---|\n| σ(i) | 2 | 3 | 1 | 5 | 4 |",
    "$\\sigma = \\begin{pmatrix} 1 & 2 & 3 & 4 & 5 \\\\ 2 & 3 & 1 & 5 & 4 \\end{pmatrix}$",
    "\\left(\\begin{array}{ccccc}\n1&2&3&4&5\\\\\n2&3&1&5&4\\\\\n\\end{array}\\right)",
    "\\((1\\,2\\,3) \\circ (4~5)\\)",
    "(1 3 2)^{-1}(4 5)",
    "(1 3 2)⁻¹(4 5)³",
    "(1 3 2)^(−1) (4 5)",
    "((1 3 2)(4 5))**5",
    "[(1 3 2)(4 5)]^-1",
    "(((1 2 3)(4 5))^-1)^-1",
    `((1 2 3)(4 5))^6${"0".repeat(500)}1`,
    "(1 2)(1 3)(4 5) e ()",
    "[2,1,3] * [3,2,1] * (4 5)",
    "σ = (1 2 3)(4 5)",
    "Exercise 3\n\n(1 2 3)(4 5)",
    "gap> p := ( 1, 2,\n 3)( 4, 5);",
    "PermList([2,3,1,5,4])",
    "sage: Permutation('(1,2,3)(4,5)')",
    "[(1, 2, 3), (4, 5), (6,)]",
    "[[1, 2, 3], [4, 5]]",
    "Permutation(11)(1, 2, 3)(4, 5)",
    "Permutation([[1, 2, 3], [4, 5]], size=8)",
    "Permutation([0, 2, 3, 1, 5, 4], size=8)",
    "Permutation(1, 2, 3, size=8)*Permutation(4, 5)",
    "Permutation(1, 3, 2)(4, 5)**-1",
    "~Permutation(1, 3, 2)(4, 5)",
    "Cycle(1, 2, 3)(4, 5)",
    "Out[4]= Cycles[{{1, 2, 3}, {4, 5}}]",
    "InversePermutation[Cycles[{{1, 3, 2}, {4, 5}}]]",
  ])("%j", (text) => expect(read(text)).toBe("(1 2 3)(4 5)"));

  it.each([
    "()",
    "( )",
    "e",
    "ID;",
    "(e)",
    "(1)",
    "1",
    "[]",
    "Cycles[{}]",
    "Permutation()",
    "Permutation(12)",
    "(1 2)^0",
    "e^5",
  ])("the identity as %j", (text) => expect(read(text)).toBe("()"));
});

describe("products", () => {
  it.each([
    ["(1 2)(2 3)", "(1 3 2)", "(1 2 3)"],
    ["(1 2) * (2 3)", "(1 3 2)", "(1 2 3)"],
    ["(1 2) ∘ (2 3)", "(1 2 3)", "(1 2 3)"],
    ["(1 2)(2 3) ∘ (3 4)", "(1 3 4 2)", "(1 2 3 4)"],
    ["((1 2) ∘ (2 3)) * (3 4)", "(1 2 4 3)", "(1 2 3 4)"],
    ["((1 2)(2 3))^-1", "(1 2 3)", "(1 3 2)"],
    ["[[1, 2], [2, 3]]", "(1 3 2)", "(1 2 3)"],
    ["(1 2)(3 4 5)^2", "(1 2)(3 5 4)", "(1 2)(3 5 4)"],
  ])("%j", (text, fromLeft, fromRight) => {
    expect(read(text)).toBe(fromLeft);
    expect(read(text, { compose: "right-to-left" })).toBe(fromRight);
  });

  it("keeps the factors as written and as they act", () => {
    const { factors, acting } = readPermutation("(2,1) ∘ (2 3 4)⁻¹ ∘ (3 1)");
    expect(factors.map((factor) => factor.text)).toEqual(["(2 1)", "(2 3 4)^-1", "(3 1)"]);
    expect(factors.map((factor) => factor.cycle)).toEqual([[2, 1], undefined, [3, 1]]);
    expect(acting).toEqual(factors.toReversed());
  });

  it("agrees with following each point through plain arrays", async () => {
    const cycle = fc.shuffledSubarray(range(12, 1), { minLength: 2 });
    const factors = fc.array(fc.tuple(cycle, fc.integer({ min: 1, max: 4 })), { minLength: 1 });
    await fc.assert(
      fc.property(factors, fc.boolean(), (written, fromRight) => {
        const text = written.map(([points, times]) => `(${points.join(" ")})^${times}`).join("");
        const compose = fromRight ? "right-to-left" : "left-to-right";
        const { permutation } = readPermutation(text, { compose });
        for (const start of range(12, 1)) {
          let point = start;
          for (const [points, times] of fromRight ? written.toReversed() : written) {
            if (points.includes(point))
              point = points[(points.indexOf(point) + times) % points.length]!;
          }
          expect(permutation.get(start) ?? start).toBe(point);
        }
      }),
    );
  });
});

describe("the points", () => {
  it.each([
    ["(2 4)", [1, 2, 3, 4]],
    ["(0 2)", [0, 1, 2]],
    ["[2, 1, 3]", [1, 2, 3]],
    ["Permutation(3)(1, 2)", [0, 1, 2, 3]],
    ["Permutation(1, 2, size=5)", [0, 1, 2, 3, 4]],
    ["e", []],
  ])("of %j", (text, points) => expect(readPermutation(text).points).toEqual(points));

  it("may number 10,000", () => {
    const row = shuffled(range(10_000, 1), seededRandom(1));
    expect([...readPermutation(row.join(" ")).permutation.values()].sort()).toEqual(row.sort());
    expect(read("(1 2)".repeat(19_999))).toBe("(1 2)");
  });
});

describe("on a board", () => {
  const cells = 16;
  it.each(["(12 0)", "(12 16)", "(12 _)", "(x, 12)", "(12 > blank)", "(12 -)", "(12 00)"])(
    "%j",
    (text) => expect(read(text, { cells })).toBe("(0 12)"),
  );

  it("runs digits together only when no cycle has a separator, and says so", () => {
    expect(read("(10 0)", { cells })).toBe("(0 10)");
    expect(read("(12)(14 15)", { cells })).toBe("(14 15)");
    expect(read("(12)", { cells })).toBe("(1 2)");
    expect(read("(89)", { cells: 9 })).toBe("(0 8)");
    expect(say(readPermutation("(12)", { cells }).remarks[0]!)).toMatch(/digit/);
  });

  it.each([
    ["(1 17)", /no tile “17”.*up to 15/],
    ["(0 16)", /the blank appears twice/],
    ["(1415)", /\(14 15\)/],
    ["(14 - 15)", /blank or only a separator/],
    ["2 1 3", /round brackets/],
    ["[2, 1, 3] (1 99)", /no tile “99”/],
  ])("refuses %j", (text, message) => expect(faultOf(text, { cells })).toMatch(message));
});

describe("two plausible readings are both named", () => {
  it.each([
    ["(112)", /\(1 12\) or \(11 2\)/],
    ["[[1,2,3],[2,3,1]]", /ambiguous.*two-line array.*\(1 2 3\).*cycles.*\(1 3 2\)/],
    ["(1 2 3)\n(2 3 1)", /two-line array.*cycles/],
    ["[2,3,1]\n[1,3,2]", /two-line array.*product/],
    ["(1 2) ∘ (2 3) * (1 3 4)", /∘ first.*\* first/],
    ["(1,2)(3,4,5)^2", /\(1 2\)\(3 5 4\).*GAP.*\(3 5 4\)/],
    ["(5 1,000)", /one point or two/],
    ["(1 2 3)^2^3", /power of a power, or one large power/],
    ["(123)^(12)", /power or a conjugate/],
    ["(1)(2)(3)(4)(5)(6)(7)(8)(9)(10)", /“\(10\)”.*digit by digit/],
    ["(1)(2)(12)", /“\(12\)”.*digit by digit/],
  ])("%j", (text, message) => expect(faultOf(text)).toMatch(message));
});

describe("refusals name the place and the cause", () => {
  it.each([
    ["", /no permutation/],
    ["(1 2)(3 4", /“\(3 4” is not closed/],
    ["((1 2)(3 4)", /not closed/],
    ["(1 2))", /\) after “\(1 2\)”/],
    ["(1 2]", /do not match/],
    ["(1 2) *", /missing after “\*”/],
    ["(1 2 1)", /“\(1 2 1\)”, 1 appears twice \(see entry 3\)/],
    ["(a b)", /“a” in “\(a b\)”/],
    ["(1 -2)", /“-2”/],
    ["(1.5 2)", /“1.5”/],
    ["(1 2 3)'", /“'” after/],
    ["(1 2 3) - 1", /“-” after/],
    ["(1 2 3)^1.5", /whole number/],
    ["(1 2 3)^1,000", /whole number/],
    ["(1,2)(3,4)^(1,3)", /one bracket or to several/],
    ["(1 2) 3", /“3” after “\(1 2\)”/],
    ["a = (1 2)\nb = (2 3)", /“b”/],
    ["(1 2)(2 3) = (1 3 2)", /“=”/],
    ["Group((1,2),(2,3))", /“Group”/],
    ["[1, 2, 2]", /2 appears twice and 3 is missing/],
    ["3 4", /3 does not belong.*round brackets/],
    ["1 2 3\n2 1", /differ in length: 3 and 2/],
    ["1 2 3\n2 3 4", /4 does not belong and 1 is missing/],
    ["(1 2 3\n2 3 4)", /4 does not belong/],
    ["1 2 3\n2 3 1\n3 1 2", /3 rows/],
    ["1 > 2, 3 > 4", /2 does not belong/],
    ["(1 2 / 3 4)", /two-line/],
    ["(1 10001)", /limit of 10,000 points/],
    ["(0 10000)", /limit of 10,000 points/],
    [`${"(".repeat(30_000)}1 2${")".repeat(30_000)}`, /limit of 20 deep/],
    ["(1 2)".repeat(20_001), /limit is 100,000/],
  ])("%j", (text, message) => expect(faultOf(text)).toMatch(message));
});

it("reads any permutation back from each way of writing it", async () => {
  const sizes = fc.oneof(fc.integer({ min: 3, max: 12 }), fc.integer({ min: 3, max: 200 }));
  await fc.assert(
    fc.property(sizes, fc.nat(1), fc.nat(), (count, first, seed) => {
      const points = range(count, first);
      const images = shuffled(points, seededRandom(seed));
      const cycles = cyclesOf(new Map(points.map((point, index) => [point, images[index]!])));
      const lists = JSON.stringify(cycles);
      for (const text of [
        writeCycles(cycles),
        writeCycles(cycles).replaceAll(" ", ","),
        writeCycles(cycles).replaceAll(" ", " → "),
        images.join(" "),
        JSON.stringify(images),
        `${points.join("\t")}\r\n${images.join("\t")}\r\n`,
        lists,
        `Permutation(${lists})`,
        `Cycles[${lists.replaceAll("[", "{").replaceAll("]", "}")}]`,
      ]) {
        expect(read(text), text).toBe(writeCycles(cycles));
      }
    }),
    { numRuns: 300 },
  );
});
