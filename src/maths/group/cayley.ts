import { identity, keyOf, times, type Images } from "./images.ts";
import { stepsOf, type Word } from "./word.ts";

export interface Member {
  readonly images: Uint8Array;
  /** A shortest word, counting a move or its inverse as 1. */
  readonly word: Word;
  /** For each move, the index of the member that it leads to. */
  readonly next: readonly number[];
}

/** Every member of a small group, nearest first, with its arrows in the Cayley graph. */
export function cayleyGraph(moves: readonly Images[]): Member[] {
  const steps = stepsOf(moves);
  const found = [{ images: identity(moves[0]!.length), word: [] as Word }];
  const indices = new Map([[keyOf(found[0]!.images), 0]]);
  for (const { images, word } of found) {
    for (const step of steps) {
      const next = times(images, step.images);
      if (indices.has(keyOf(next))) continue;
      indices.set(keyOf(next), found.length);
      found.push({ images: next, word: [...word, step.letter] });
    }
  }
  return found.map((member) => ({
    ...member,
    next: moves.map((move) => indices.get(keyOf(times(member.images, move)))!),
  }));
}
