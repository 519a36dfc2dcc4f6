import { describe, expect, it } from "vitest";
import { pick, randomBelow, seededRandom } from "#maths/random.ts";
import { orderedBoard, rowsOf, writeBoard } from "#maths/sliding/board.ts";
import { SPIRAL } from "#maths/sliding/examples.ts";
import { anyShuffle } from "#maths/sliding/shuffle.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { readMoves } from "#readers/sliding/moves.ts";
import { readSize } from "#readers/sliding/size.ts";
import { attempt } from "#readers/text/attempt.ts";

const read = (text: string, size?: string) =>
  writeBoard(readBoard(text, size ? readSize(size) : undefined).board);

describe("a board among words keeps every row", () => {
  const rows = "1 2 3\n4 5 6\n8 7 0";
  it.each([
    ...[
      " # swapped",
      "# it's odd",
      " // 2 swapped",
      " % unsolvable",
      " /* last row */",
      "  <- here",
      " ← my board",
      " (two swapped)",
      " is unsolvable",
      "\tbottom row",
      " -- hard",
      " -- blank here",
      "\nNo solution",
      "\n# 0 moves",
      "\n\nManhattan distance = 2",
    ].map((after) => rows + after),
    ...[
      "# This puzzle is unsolvable\n3\n",
      "1\n",
      "1\n3\n",
      "9\n",
      "8\n",
      "% 8-puzzle\n",
      "Case 1:\n",
      ...[
        "Move 3:\n",
        "Move up\n",
        "Slide the blank to solve\n",
        "Reverse 8 puzzle\n",
        "My first goal\n",
      ],
      ...["Target for top set\n", "Objetivo (hueco al final)\n", "Size (width x height): 3x3\n"],
      "Steps = 1\n3\n",
    ].map((before) => before + rows),
    "1 2 3 top\n4 5 6 middle\n8 7 0 bottom",
    "1 2 3 first row\n4 5 6\n8 7 0",
    "1 2 3\n# the middle\n4 5 6\n8 7 _ # blank last",
    "3 # size\n1 2 3#one\n4 5 6\n8 7 0",
    "123\n456\n870 two swapped",
    "1 2 3 / 4 5 6 / 8 7 0 no solution",
    "1 2 3 // 4 5 6 // 8 7 blank",
    "Start: 1 2 3 4 5 6 8 7 0 (unsolvable)",
    "[[1,2,3],[4,5,6],[8,7,0]] is unsolvable",
    "123456870 unsolvable",
    "12. 1 2 3 4 5 6 8 7 0",
    "55 1 2 3 4 5 6 8 7 0",
    "4,1,2,3,4,5,6,8,7,0",
    "123 456 87_",
    "1,2,3\n4,5,6\n8 7",
    "[1 & 2 & 3 /\n4 & 5 & 6 /,\n8 & 7 & ]",
    "123 456 87b",
    "Is this solvable? 1 2 3 / 4 5 6 / 8 7 0",
    "The 7-8 swap\n1 2 3\n4 5 6\n8 7 0",
    "Here the blank is 9\n1 2 3\n4 5 6\n8 7 9",
    "1 2 3\n4 5 6\n8  7",
    "1 2 3\n4 5 6\n8 7 b",
    "3x3:1,2,3,4,5,6,8,7,0",
    "https://example.org/fifteen.html#3x3:1,2,3,4,5,6,8,7,0",
  ])("%j", (text) => expect(read(text)).toBe("1 2 3 / 4 5 6 / 8 7 0"));

  it.each([
    ["1 2 3\n4 5 6\nand the last row is 8 7 0", /./],
    ["3 2\n1 4\nand finally, 3 0\nMoves: 5 2 ok", /could be a title, or hold tiles/],
    ["3 2 % week 3\n001 004 # bad\nand finally, 003 000\nMoves: 005 002 ok", /or hold tiles/],
    ["3 2\n1 4\n5 0\nand finally, 3 2", /could be a title, or hold tiles/],
    ["3 2\n14\n50\nand finally 32", /or hold tiles/],
    ["3 2\n1 4\n5 0\nlast row 23", /or hold tiles/],
    ["3 2\n14\nand finally, 30\nMoves: 52 ok", /or hold tiles/],
    ["12\n3_\nand next 48\nand next 59\nand last 67", /or hold tiles/],
    ["1 2 3\n4 5 6\nThe last row has 8, 7 and a gap", /could be a title, or hold tiles/],
    ["bottom row 8 7 0\n1 2 3\n4 5 6", /Row 1 has 5 cells/],
    ["| 1 | 2 |\n| 3 | 4 |\nand finally | 5 |   |", /hold tiles/],
    ["1 2 3\n4 5 6\n8 7 oops sorry", /hold tiles/],
    ["1 2 3 / 4 5 6 # middle / 8 7 0", /hold tiles/],
    ["and finally, 45x\n213", /hold tiles/],
    ["321\nand finally, 054\nand finally, 768", /hold tiles/],
    ["1032 #Sam's\np = 7465 -- last row\nQ2) BA89", /hold tiles/],
    ["Swap the last two tiles:\n1 2 3\n4 5 6\n7 8 0", /could change the board/],
    ["Spiral goal\n1 2 3\n4 5 6\n7 8 0", /or its goal/],
    ["Column 1: 1 4 7\nColumn 2: 2 5 8\nColumn 3: 3 6 0", /could change the board/],
    ["1 2 3 4\n5 6 7 8\n9 10 11 12\n13    14 15", /Write 0 where the blank is/],
    ["1 2 3 / 4 5 6 / 7   8", /Write 0 where the blank is/],
    ["123\n456\n7 8", /Write 0 where the blank is/],
    ["Column-major\n1 4 7 2 5 8 3 6 0", /could change the board/],
    ["Goal: spiral\n1 2 3\n8 4 0\n7 6 5", /or its goal/],
    ["1 2 3 4 5 6 7 8 0 1", /10 cells/],
    ["9 1 2 3 4 5 6 7 8 0", /10 cells/],
    ["1234\n5678\n9AB\nDEF0", /./],
    ["1 2 3 4\n5 6 7 8\n9 A B C\nD E E 0", /14 appears twice and 15 is missing/],
    ["1 2 3 4\n5 6 7 8\n9 A B C\nD E G 0", /“G”/],
  ])("refuses %j", (text, message) => expect(() => read(text)).toThrow(message));
});

it.each([
  "a b c d\n1 2 3 4\n5 6 7 8\n9 e f 0",
  "A B C D\n1 2 3 4\n5 6 7 8\n9 E F _",
  "ABCD\n1234\n5678\n9EF0",
  "ABCD/1234/5678/9EF_",
  "state = 0xabcd123456789ef0",
])("reads the hexadecimal %j", (text) =>
  expect(read(text)).toBe("10 11 12 13 / 1 2 3 4 / 5 6 7 8 / 9 14 15 0"),
);

it("never takes a size line for a row that stands among words", () => {
  const random = seededRandom("run together");
  for (let made = 0; made < 600; made++) {
    const board = anyShuffle(orderedBoard({ rows: 3 + (made % 3), cols: 2 }), random);
    const label = pick(["and finally ", "last row ", "Moves: ", "and so, "], random);
    const blank = pick(["0", "_"], random);
    const from = 1 + randomBelow(board.rows - 1, random);
    const lines = rowsOf(board).map(
      (row, at) => (at < from ? "" : label) + row.map((tile) => tile || blank).join(""),
    );
    const text = [`${board.rows} 2`, ...lines].join("\n");
    expect([undefined, writeBoard(board)], text).toContain(attempt(() => read(text)));
  }
  expect(read("Puzzle 12\n1 2\n3 0")).toBe("1 2 / 3 0");
});

it("lets a goal be titled with its own name", () => {
  expect(read("Goal (blank top left)\n0 1 2\n3 4 5\n6 7 8")).toBe("0 1 2 / 3 4 5 / 6 7 8");
  expect(read("Spiral goal\n1 2 3\n8 0 4\n7 6 5")).toBe(writeBoard(SPIRAL));
});

it("gives the width first only in a game ID", () => {
  expect(read("3x2:1,2,0,4,5,3")).toBe("1 2 0 / 4 5 3");
  expect(read("3x2: 1 2 0 4 5 3")).toBe("1 2 / 0 4 / 5 3");
});

it.each([
  ["Spiral", undefined, writeBoard(SPIRAL)],
  ["snail", "4x4", "1 2 3 4 / 12 13 14 5 / 11 0 15 6 / 10 9 8 7"],
  ["the 2x3 spiral", undefined, "1 2 3 / 0 5 4"],
  ["spiral", "3x1", "1 / 2 / 0"],
  ["blank-first", "2x3", "0 1 2 / 3 4 5"],
  ["snake", "3x2", "1 2 / 4 3 / 5 0"],
  ["usual", "2x2", "1 2 / 3 0"],
])("the goal %j at size %s", (name, size, board) => expect(read(name, size)).toBe(board));

describe("moves among words", () => {
  const solved = orderedBoard({ rows: 4, cols: 4 });
  it.each([
    "U -> L -> D",
    "U → L → D",
    "up => left => down",
    "u-l-d",
    "Solution: ULD # 3 moves",
    "1. Up\n2. Left\n3. Down",
    "path_to_goal: ['Up', 'Left', 'Down']",
    "north, west, then south",
    "12 → 11 → 15",
    "(u, l, d)",
  ])("%j", (text) => expect(readMoves(text, solved)).toBe("uld"));
  it.each(["U L' U", "Tile moves: ULD", "ULD reversed", "Moves: 12"])("refuses %j", (text) =>
    expect(() => readMoves(text, solved)).toThrow(/is not u, d, l or r/),
  );
  it("can follow the tile", () => expect(readMoves("DRU", solved, "tile")).toBe("uld"));
});
