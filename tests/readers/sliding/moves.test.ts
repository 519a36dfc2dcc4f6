import { expect, it } from "vitest";
import { orderedBoard } from "#maths/sliding/board.ts";
import { readMoves } from "#readers/sliding/moves.ts";

const solved = orderedBoard({ rows: 4, cols: 4 });

it.each([
  "uuldr",
  "U U L D R;",
  "u,u,l,d,r.",
  "ｕｕｌｄｒ",
  "u2ldr",
  "up, Up, left, down, right",
  "↑↑←↓→",
  "['u', 'u', 'l', 'd', 'r']",
  "12 8 7 11 8",
])("reads %j", (text) => expect(readMoves(text, solved)).toBe("uuldr"));

it("reads no text as no moves", () => expect(readMoves(" \n", solved)).toBe(""));

it.each([
  ["uuuu", /Move 4, u, takes the blank off the top edge\.$/],
  ["dr", /Move 1.*bottom edge.*way the blank goes/],
  ["ulq", /Move 3, “q”/],
  ["2u", /Move 1, “2u”/],
  ["12 1", /move 2.*tile “1”/],
  ["u0", /no times/],
  ["u99999999999", /limit of 100,000 moves/],
])("refuses %j", (text, message) => expect(() => readMoves(text, solved)).toThrow(message));
