import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SOLVED } from "#maths/bognar/position.ts";
import { readMoves } from "#readers/bognar/moves.ts";
import { readPosition } from "#readers/bognar/position.ts";
import { writePosition } from "#maths/bognar/write-position.ts";
import { InputError } from "#readers/text/input-error.ts";
import { heldPosition } from "../../maths/bognar/support.ts";

describe("positions", () => {
  test("the solved position keeps its name", () => {
    expect(writePosition(SOLVED)).toBe("blue x..x..78/123456xx");
  });

  test("any position is read back from its text", async () => {
    await fc.assert(
      fc.property(heldPosition, (position) => {
        expect(readPosition(writePosition(position))).toEqual(position);
      }),
      { numRuns: 1000 },
    );
  });

  test.each([
    "x..x..78/123456xx",
    "\ufeff Blue:\u00a0X--X--78 / 123456XX;\r\n",
    "blue\nx 0 0 x 0 0 7 8\r\n\r\n1,2,3,4,5,6,×,×",
    "ｂｌｕｅ ｘ．．ｘ．．７８／１２３４５６ｘｘ",
    "Position: blue #..#..78/123456## # solved",
    "bluex__x__78123456xx",
  ])("%j is solved", (text) => expect(readPosition(text)).toEqual(SOLVED));

  test("three dots may have become an ellipsis", () => {
    expect(readPosition("blue 5x….x6/387214xx")).toEqual(readPosition("blue 5x....x6/387214xx"));
  });

  test.each([
    ["green x..x..78/123456xx", "“green” cannot be part"],
    ["blue x..x..79/123456xx", "“9” cannot be part"],
    ["blue", "needs two layers"],
    ["blue x..x.78/123456xx", "upper layer has 7 places"],
    ["red x..x..78/123456xx", "places 3 and 8 when red is on top"],
    ["blue x.x...78/123456xx", "upper layer needs an “x” in just two places: 1 and 4, or"],
    ["blue x..x..87/123456xx", "Piece 8 is an edge, but place 7 of the upper layer is a corner"],
    ["blue x..x..78/121456xx", "1 appears twice and 3 is missing (see place 3 of the lower layer)"],
    [".".repeat(100_001), "limit is 100,000"],
  ])("refusal %#", (text, message) => expect(() => readPosition(text)).toThrow(message));
});

describe("moves", () => {
  test.each([
    ["r / r l, / L/lr/.", "gravity", "R/RL/L/LR/"],
    ["Ｒ／Ｌ;\r\n", "gravity", "R/L"],
    ["3 R 4 L", "fingers", "3R4L"],
    ["1. R\n2. L", "fingers", "RL"],
    ["Moves: right -> flip -> L // # back again", "gravity", "R/L//"],
    ["", "gravity", ""],
  ] as const)("%j", (text, mode, moves) => expect(readMoves(text, SOLVED, mode)).toBe(moves));

  test.each([
    ["RU", "gravity", "Move 2, “U”, is not a move"],
    ["R2", "gravity", "only fingers can do"],
    ["9", "fingers", "1 to 8 to push"],
    ["1", "fingers", "the other hole in place 1 is blocked"],
    ["R7", "fingers", "place 7 is empty"],
    ["R1", "fingers", "place 1 has a piece in both layers"],
  ] as const)("%s by %s is refused", (text, mode, message) => {
    expect(() => readMoves(text, SOLVED, mode)).toThrow(message);
  });
});

test("whatever is typed is read or refused with a message", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."12345678x./RLrl \n😀ß", "blue", "red") });
  await fc.assert(
    fc.property(text, (typed) => {
      for (const read of [readPosition, (t: string) => readMoves(t, SOLVED, "fingers")]) {
        try {
          read(typed);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      }
    }),
    { numRuns: 1000 },
  );
});
