import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "#maths/random.ts";
import { orderedBoard, rowsOf, writeBoard } from "#maths/sliding/board.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { anyShuffle } from "#maths/sliding/shuffle.ts";
import { readSize } from "#readers/sliding/size.ts";
import { say } from "#words/message.ts";
import { InputError } from "#readers/text/input-error.ts";

const read = (text: string, size?: string) =>
  writeBoard(readBoard(text, size ? readSize(size) : undefined).board);

function faultOf(text: string, size?: string) {
  try {
    return `read as ${read(text, size)}`;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

const MIDDLE = "4 1 3 / 7 0 5 / 8 2 6";
const FIRST = "0 1 2 / 3 4 5 / 6 7 8";
const LAST = "1 2 3 / 4 5 6 / 8 7 0";

describe("the forms of one board", () => {
  it.each([
    "4 1 3/7 0 5/8 2 6/",
    "4 1 3; 7 0 5; 8 2 6;",
    "4,1,3;7,0,5;8,2,6",
    "4;1;3;7;0;5;8;2;6;",
    "4;1;3 / 7;0;5 / 8;2;6",
    "4; 1; 3;\n7; 0; 5;\n8; 2; 6;",
    "4 1 3;\n7 0 5;\n8 2 6;",
    "4 1 3, 7 0 5, 8 2 6.",
    "4 1 3 | 7 0 5 | 8 2 6",
    "4,1,3,\n7,,5,\n8,2,6,",
    "4,1,3,7,,5,8,2,6",
    "413/705/826",
    "413 705 826",
    "413;705;826;",
    "413\n7_5\n826",
    "413 / 7 9 5 / 8,2,6",
    "4137x5826",
    "4137.5826",
    "4137-5826",
    "413795826",
    '["413", "705", "826"]',
    "04 01 03 / 07 00 05 / 08 02 06",
    "004,001,003,007,000,005,008,002,006",
    "\ufeff４　１　３\r\n\r\n７\u00a0Ｘ ５\r\n８ ２ ６；",
    "4 1 3\n7 × 5\n8 2 6",
    "4 1 3\n7 – 5\n8 2 6",
    "4 1 3\n7 -1 5\n8 2 6",
    "4 1 3\n7   5\n8 2 6",
    "\t\t\t\n\t4\t1\t3\t\t\n\t7\t\t5\t\t\n\t\t\t\n\t8\t2\t6\t\t\n",
    "4\t\t1\t\t3\n7\t\t0\t\t5\n8\t\t2\t\t6",
    '"4","1","3"\n"7","","5"\n"8","2","6"',
    '"4 1 3 / 7 0 5 / 8 2 6"',
    "sep=;\n4;1;3\n7;;5\n8;2;6",
    "A,B,C\n4,1,3\n7,,5\n8,2,6",
    "Puzzle 12,,\n,,\n4,1,3\n7,,5\n8,2,6\n,,\nTotal,36,",
    "15 puzzle, week 3 (hard)\nDate: 12/05/2024\n4 1 3\n7 0 5\n8 2 6",
    "Moves: 12\n413\n705\n826",
    "Q1\n4 1 3\n7 0 5\n8 2 6",
    "#3\n4 1 3\n7 0 5\n8 2 6",
    "1.\n4 1 3\n7 0 5\n8 2 6",
    "2024-05-12\n4 1 3\n7 0 5\n8 2 6",
    "Sam's 3x3\n3\n4 1 3\n7 0 5\n8 2 6",
    "Start: 4 1 3 / 7 0 5 / 8 2 6",
    "Start: 4 1 3\n7 0 5\n8 2 6",
    "Row 1: 4 1 3\nRow 2: 7 0 5\nRow 3: 8 2 6",
    "3 3\n4 1 3\n7 0 5\n8 2 6",
    "3×3\n4 1 3 7 0 5 8 2 6",
    "3\t\t\n4\t1\t3\n7\t\t5\n8\t2\t6",
    "3\n413705826",
    "3\n[[4,1,3],[7,0,5],[8,2,6]]",
    "| 4 | 1 | 3 |\n|---|---|---|\n| 7 |   | 5 |\n| 8 | 2 | 6 |",
    "|   |   |   |\n|:-:|:-:|:-:|\n| 4 | 1 | 3 |\n| 7 | _ | 5 |\n| 8 | 2 | 6 |",
    "+---+---+---+\n| 4 | 1 | 3 |\n+---+---+---+\n| 7 |   | 5 |\n+---+---+---+\n| 8 | 2 | 6 |",
    "┌─┬─┬─┐\n│4│1│3│\n├─┼─┼─┤\n│7│ │5│\n│8│2│6│\n└─┴─┴─┘",
    "| 4 1 3 |\n| 7 0 5 |\n| 8 2 6 |",
    "[4][1][3]\n[7][ ][5]\n[8][2][6]",
    "```text\n4 1 3\n7 0 5\n8 2 6\n```",
    "[4, 1, 3]\n[7, 0, 5]\n[8, 2, 6]",
    "[4,1,3] / [7,0,5] / [8,2,6]",
    "[4 1 3; 7 0 5; 8 2 6]",
    "4.00e+00 1.00e+00 3.00e+00\n7.00e+00 0.00e+00 5.00e+00\n8.00e+00 2.00e+00 6.00e+00",
    "[4, 1, 3, 7, 0,\n 5, 8, 2, 6]",
    "((4, 1, 3), (7, None, 5), (8, 2, 6))",
    "[['4', '1', '3'], ['7', ' ', '5'], ['8', '2', '6']]",
    "[[4. 1. 3.]\n [7. nan 5.]\n [8. 2. 6.]]",
    "start = np.array([[4, 1, 3],\n       [7, 0, 5],\n       [8, 2, 6]], dtype=np.int8)",
    "int[][] tiles = new int[][] {{4, 1, 3}, {7, 0, 5}, {8, 2, 6}};",
    "board = [\n  [4, 1, 3],\n  [7, 0, 5],\n  [8, 2, 6],\n]",
    JSON.stringify(
      {
        board: [
          [4, 1, 3],
          [7, null, 5],
          [8, 2, 6],
        ],
      },
      null,
      2,
    ),
    JSON.stringify([4, 1, 3, 7, 0, 5, 8, 2, 6], null, 2),
    "$\\begin{pmatrix} 4 & 1 & 3 \\\\ 7 & & 5 \\\\ 8 & 2 & 6 \\\\ \\end{pmatrix}$",
  ])("%j", (text) => expect(read(text)).toBe(MIDDLE));

  it.each([
    "\t1\t2\n3\t4\t5\n6\t7\t8",
    ",1,2\n3,4,5\n6,7,8",
    ";1;2;3;4;5;6;7;8",
    ",1,2,3,4,5,6,7,8;",
    "\t\t1\t2\n\t3\t4\t5\n\t6\t7\t8",
    "  1 2\n3 4 5\n6 7 8",
    "|  | 1 | 2 |\n| 3 | 4 | 5 |\n| 6 | 7 | 8 |",
    "012/345/678",
    "012345678",
    "-12345678",
    "x 1 2\n3 4 5\n6 7 8",
    "* 1 2 / 3 4 5 / 6 7 8",
    "blank 1 2\n3 4 5\n6 7 8",
    "Title\n\t1\t2\n3\t4\t5\n6\t7\t8",
  ])("blank first: %j", (text) => expect(read(text)).toBe(FIRST));

  it.each([
    "1 2 3 4 5 6 8 7",
    "12345687",
    "123/456/87",
    "123 456 87",
    "1\t2\t3\n4\t5\t6\n8\t7\t\n",
    "1\t2\t3\t\n4\t5\t6\t\n8\t7",
    "1,2,3,\n4,5,6,\n8,7",
    "1;2;3\n4;5;6\n8;7;",
    "1 2 3 / 4 5 6 / 8 7 .",
    "[[1,2,3],[4,5,6],[8,7]]",
    "3\n1 2 3 4 5 6 8 7",
  ])("blank last: %j", (text) => expect(read(text)).toBe(LAST));
});

describe("readings that are easy to get wrong", () => {
  it.each([
    ["1 x 2\n3 4 5", "1 0 2 / 3 4 5"],
    ["1x2\n345", "1 0 2 / 3 4 5"],
    ["2x3\n1 2 3 4 5 0", "1 2 3 / 4 5 0"],
    ["3 2\n1 2\n3 4\n5 0", "1 2 / 3 4 / 5 0"],
    ["3 2\n1 4\n5 0", "3 2 / 1 4 / 5 0"],
    ["Size: 2x3\n1 2 3 4 5 0", "1 2 3 / 4 5 0"],
    ["Puzzle 3\n1 2\n3 0", "1 2 / 3 0"],
    ["1 2 3\n4 5 6\n8   7", "1 2 3 / 4 5 6 / 8 0 7"],
    ["1 2 3\n4 5 6\n  8 7", "1 2 3 / 4 5 6 / 0 8 7"],
    ["1\t2\t3\n4\t5\n7\t8\t6", "1 2 3 / 4 5 0 / 7 8 6"],
    ["1 2 / 3 4 / 5 6 / 7 8 / 9 10 / 11", "1 2 / 3 4 / 5 6 / 7 8 / 9 10 / 11 0"],
    ["3\n1\n0\n2", "3 / 1 / 0 / 2"],
    ["[[1],[0],[2],[3]]", "1 / 0 / 2 / 3"],
    ["[[1, 0, 2, 3]]", "1 0 2 3"],
    ["# 2\n362/154", "3 0 2 / 1 5 4"],
    ["Mine\n56\n02\n31\n74", "5 6 / 0 2 / 3 1 / 7 4"],
    ["01/23", "0 1 / 2 3"],
    ["01 02 03", "1 2 / 3 0"],
  ])("%j", (text, board) => expect(read(text)).toBe(board));

  it("shapes a flat list or a column by the size", () => {
    expect(read("1 0 2 3", "1x4")).toBe("1 0 2 3");
    expect(read("1 0 2 3", "4x1")).toBe("1 / 0 / 2 / 3");
    expect(read("1\n0\n2\n3", "2")).toBe("1 0 / 2 3");
    expect(read("12345", "2x3")).toBe("1 2 3 / 4 5 0");
    expect(read("01", "1x2")).toBe("0 1");
  });

  it("says how it read anything unusual, and nothing about a plain board", () => {
    expect(readBoard(MIDDLE).remarks).toEqual([]);
    expect(
      readBoard("Mine\n2\n1 2\n3 4")
        .remarks.map((remark) => say(remark))
        .join(" "),
    ).toMatch(/size, 2x2.*highest/);
  });
});

describe("refusals", () => {
  it.each([
    ["", /no board/],
    ["1 2 3 / 4 5 5 / 7 8 0", /5 appears twice and 6 is missing \(see row 2, column 3\)/],
    ["1 2 3 / 4 0 6 / 7 8 _", /the blank appears twice and 5 is missing/],
    ["1,2,3\n4,,6\n7,8,0", /the blank appears twice and 5 is missing/],
    ["1 2 3 / 4 5 6 / 7 9 0", /9 does not belong and 8 is missing/],
    ["1 2 3 / 4 5 / 7 8 6", /Row 2 has 2 cells, but row 1 has 3. Write 0/],
    ["1\t2\n3\t4\t5\n6\t7\t8", /Row 1 has 2 cells/],
    ["1 2 3 / 4 5 6 / 7 8 o", /“o” in row 3, column 3/],
    ["1 2 / 3 1.5", /“1.5” in row 2, column 2/],
    ["1 -2 / 3 0", /“-2” in row 1, column 2/],
    // Without the faulty row, each of these would be a valid smaller board.
    ["6 7 eight\n1 2 3\n4 5 0", /“eight” in row 1, column 3/],
    ["1 2 3\n4 5 0\n6 7 B", /“B” in row 3, column 3/],
    ["1 2\n3 0\n4 S", /“S” in row 3, column 2/],
    ["N/A,7,8\n1,2,3\n4,5,0", /“N\/A” in row 1, column 1/],
    [",1,3\n4,,2", /the blank appears twice and 5 is missing/],
    ["about 6,7,8\n1,2,3\n4,5,0", /Row 1 has 4 cells.*“about”/],
    ["1,2,3\n4,5,0\n#REF!,7,8", /“#REF!” in row 3, column 1/],
    [",,2\n1,2,3", /the blank appears twice/],
    ["4 2\n1 3\n5 0\n6 7abc", /“7abc” in row 4/],
    ["1 2 3\n4 5\n7 8 6", /Row 2 has 2 cells.*Write 0/],
    ["[[4, 5, 1], null, 3, [2]]", /“null” is outside/],
    ["Start: 6 7 7\n1 2 3\n4 5 0", /7 appears twice/],
    ["123\n450\nG78", /G78|Row 3/],
    ["1 2 3 0 5 4", /6 cells.*size/],
    ["4\n1 2 3\n4 5 6\n7 8 0", /3x3.*4x4/],
    ["3 2\n1 2 3\n4 5 0", /2x3 \(rows first\).*3x2/],
    ["[[1,2],[3,0]", /never closed/],
    ["(1 2)(3 4)", /cycles or rows/],
    [",1,2,3,", /start or the one at the end/],
    ["1\n\n2\n3", /empty line/],
    ["1234567891011121314150", /run together/],
    ["0", /at least two cells/],
    ["1 ".repeat(441), /limit is 20 × 20/],
    ["1 2\n".repeat(21), /limit is 20 × 20/],
    ["1".repeat(100_001), /limit is 100,000/],
  ])("%j", (text, message) => expect(faultOf(text)).toMatch(message));

  it("holds a board to the size it is given", () => {
    expect(faultOf("1 2 3 / 4 5 0", "3x2")).toMatch(/2x3.*3x2/);
    expect(faultOf("1 2 3 0", "3x3")).toMatch(/needs 9 cells.*4 cells/);
  });
});

describe("sizes", () => {
  it.each(["2x3", " 2 X 3 ;", "2×3", "２ｘ３", "02x03", "2 by 3", "2*3", "(2, 3)", "2 3"])(
    "%j",
    (text) => expect(readSize(text)).toEqual({ rows: 2, cols: 3 }),
  );
  it.each(["", "2x", "2x3x4", "-2x3", "2.5", "0x4", "1", "21x2"])("refuses %j", (text) =>
    expect(() => readSize(text)).toThrow(InputError),
  );
});

describe("any board", () => {
  const side = fc.oneof(fc.integer({ min: 2, max: 5 }), fc.integer({ min: 2, max: 20 }));
  const boards = fc
    .tuple(side, side, fc.nat())
    .map(([rows, cols, seed]) => anyShuffle(orderedBoard({ rows, cols }), seededRandom(seed)));

  it("comes back from its written form, even as a single row or column", async () => {
    const anySide = fc.integer({ min: 1, max: 20 });
    await fc.assert(
      fc.property(anySide, anySide, fc.nat(), (rows, cols, seed) => {
        fc.pre(rows * cols > 1);
        const board = anyShuffle(orderedBoard({ rows, cols }), seededRandom(seed));
        expect(readBoard(writeBoard(board), rows === 1 ? board : undefined).board).toEqual(board);
      }),
      { numRuns: 300 },
    );
  });

  it("comes back from every mix of separator, blank and heading", async () => {
    await fc.assert(
      fc.property(
        boards,
        fc.constantFrom(" ", "  ", "\t", ",", ", ", ";", " | "),
        fc.constantFrom("\n", "\r\n", "\n\n", " / ", "/"),
        fc.constantFrom("0", "_", ".", "-", "*", "x", "X", "", "highest"),
        fc.constantFrom("", "Puzzle 7\n", "size"),
        (board, between, rowEnd, blank, head) => {
          fc.pre(blank !== "" || /[\t,;]/.test(between));
          const name = (tile: number) => tile || (blank === "highest" ? board.tiles.length : blank);
          const rows = rowsOf(board).map((row) => row.map(name).join(between));
          const top = head === "size" ? `${board.rows} ${board.cols}\n` : head;
          expect(readBoard(top + rows.join(rowEnd)).board).toEqual(board);
        },
      ),
      { numRuns: 3000 },
    );
  });

  it("is refused when one tile is mistyped", async () => {
    await fc.assert(
      fc.property(
        boards,
        fc.nat(),
        fc.constantFrom("1", "?", "l", "1O", "999"),
        (board, at, slip) => {
          const cell = at % board.tiles.length;
          fc.pre(`${board.tiles[cell]}` !== slip);
          const tiles = board.tiles.with(cell, slip as any);
          const text = writeBoard({ ...board, tiles }).replaceAll(" / ", "\n");
          expect(() => readBoard(text)).toThrow(InputError);
        },
      ),
      { numRuns: 1000 },
    );
  });
});

it("does not take run-together rows with a dot for the blank for a date", () => {
  expect(read("2x4\n71.5/4326")).toBe("7 1 0 5 / 4 3 2 6");
  expect(read("2 4\n1.64/5723")).toBe("1 0 6 4 / 5 7 2 3");
});
