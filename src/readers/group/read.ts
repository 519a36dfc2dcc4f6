// For callers that have the full reader of permutations at hand. The widget fetches it on demand.
import type { Puzzle } from "#maths/group/families.ts";
import type { ComposeOrder } from "#maths/permutation/permutation.ts";
import { readPermutation } from "../permutation/read.ts";
import { readPositionWith, type PositionReading } from "./position.ts";
import { readPuzzleWith, type PuzzleReading } from "./puzzle.ts";

export function readPuzzle(typed: string, compose: ComposeOrder = "left-to-right"): PuzzleReading {
  return readPuzzleWith(readPermutation, typed, compose);
}

export function readPosition(text: string, puzzle: Puzzle, compose: ComposeOrder): PositionReading {
  return readPositionWith(readPermutation, text, puzzle, compose);
}
