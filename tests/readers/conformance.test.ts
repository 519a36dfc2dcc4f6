import { describe, expect, it } from "vitest";
import { range, sum } from "#maths/lists.ts";
import { orderOf } from "#maths/permutation/order.ts";
import {
  countSwitches,
  cyclesOf,
  fromCycles,
  parityOf,
  writeCycles,
} from "#maths/permutation/permutation.ts";
import { readPermutation } from "#readers/permutation/read.ts";
import { sameBoard } from "#maths/sliding/board.ts";
import { analyse } from "#maths/sliding/parity.ts";
import { readBoard } from "#readers/sliding/board.ts";
import { readSize } from "#readers/sliding/size.ts";
import { InputError } from "#readers/text/input-error.ts";
import { attempt } from "#readers/text/attempt.ts";
import { AttributeReader } from "#runtime/attributes.ts";
import parity from "#widgets/parity/definition.ts";
import permutation from "#widgets/permutation/definition.ts";
import puzzle from "#widgets/puzzle/definition.ts";
import stacks from "#widgets/stacks/definition.ts";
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
});

/** What each widget makes of its attributes, as the fields of its result. */
const WIDGETS: Record<string, [any, (value: any) => object]> = {
  parity: [
    parity,
    ({ board, analysis }) => ({ ...board, board: board.tiles, solvable: analysis.solvable }),
  ],
  puzzle: [
    puzzle,
    ({ now, moves, goal }) => ({
      board: now.tiles,
      moveCount: moves.length,
      solved: sameBoard(now, goal),
    }),
  ],
  permutation: [
    permutation,
    ({ calculation }) => ({ ...calculation, order: `${calculation.order}` }),
  ],
  stacks: [
    stacks,
    ({ problem }) => ({ arrangements: `${countByHand(problem.pieces, problem.capacities)}` }),
  ],
};

function countByHand(pieces: number, [capacity, ...others]: number[]): number {
  if (capacity === undefined) return Number(pieces === 0);
  return sum(range(capacity + 1).map((height) => countByHand(pieces - height, others)));
}

describe.skipIf(!hasReference).each(["typed-input.json", "pasted-input.json"])("%s", (file) => {
  it.each<any>(reference(file).cases)("$widget: $attributes", (known) => {
    const [definition, fieldsOf] = WIDGETS[known.widget]!;
    const read = () =>
      fieldsOf(definition.read(new AttributeReader(known.attributes, definition.attributes)));
    if (!known.expect) {
      expect(read).toThrow(InputError);
      for (const word of known.errorMentions) expect(read).toThrow(word);
      return;
    }
    const { cycles } = known.expect;
    const expected = { ...known.expect, ...(cycles && { cycles: cyclesOf(fromCycles(cycles)) }) };
    expect(known.orRefuse ? (attempt(read) ?? expected) : read()).toMatchObject(expected);
  });
});
