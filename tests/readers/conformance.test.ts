import { describe, expect, it } from "vitest";
import { orderOf } from "#maths/permutation/order.ts";
import {
  countSwitches,
  cyclesOf,
  fromCycles,
  parityOf,
  writeCycles,
} from "#maths/permutation/permutation.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { orderedBoard } from "#maths/sliding/board.ts";
import { analyse, boardOf } from "#maths/sliding/parity.ts";
import { readBoard, readSize } from "#readers/sliding/board.ts";
import { InputError } from "#readers/text/input-error.ts";
import { hasReference, reference } from "../support/reference.ts";

describe.skipIf(!hasReference)("published cases", () => {
  it.each<any>(reference("boards.json").cases)("board: $source", (known) => {
    const size = readSize(`${known.rows}x${known.cols}`);
    const read = (tiles: number[]) => readBoard(tiles.join(" "), size).board;
    const board = read(known.board);
    expect(board.tiles).toEqual(known.board);
    expect(analyse(board, known.goal && read(known.goal)).solvable).toBe(known.solvable);
  });

  it.each<any>(reference("permutations.json").cases)("$value, $compose", (known) => {
    const cycles = cyclesOf(readPermutation(known.value, known).permutation);
    expect(writeCycles(cycles)).toBe(known.cycles);
    expect(parityOf(countSwitches(cycles))).toBe(known.parity);
    expect(orderOf(cycles)).toBe(BigInt(known.order));
  });

  function read({ board, cycles, value, size, compose }: any) {
    const shape = size && readSize(size);
    if (board) return { board: readBoard(board, shape).board.tiles };
    if (value) return { cycles: cyclesOf(readPermutation(value, { compose }).permutation) };
    const goal = orderedBoard(shape ?? readSize("4x4"));
    const { permutation } = readPermutation(cycles, { cells: goal.tiles.length });
    return { board: boardOf(permutation, goal).tiles };
  }

  const typed = reference("typed-input.json").cases.filter(
    (known: any) => known.widget !== "stacks",
  );
  it.each<any>(typed)("typed: $attributes", (known) => {
    if (known.expect) {
      const { board, cycles } = known.expect;
      expect(read(known.attributes)).toEqual(
        board ? { board } : { cycles: cyclesOf(fromCycles(cycles)) },
      );
      return;
    }
    expect(() => read(known.attributes)).toThrow(InputError);
    for (const word of known.errorMentions) expect(() => read(known.attributes)).toThrow(word);
  });
});
