import { range, sameList } from "../lists.ts";
import { pick, randomBelow, type Random } from "../random.ts";
import {
  identity,
  inverted,
  isIdentity,
  orderOfType,
  times,
  typeOf,
  type Images,
} from "./images.ts";

/** Moves in the order they are made. Move `m` is the letter `m`, and its inverse is `~m`. */
export type Word = readonly number[];

/** Under `step` a move or its inverse counts 1. Under `power`, any power of a move does. */
export const METRICS = ["step", "power"] as const;
export type Metric = (typeof METRICS)[number];

/** The longest word that is ever written out. */
export const WORD_LIMIT = 200_000;

export interface Step {
  readonly letter: number;
  readonly images: Uint8Array;
}

export const moveOf = (letter: number): number => (letter < 0 ? ~letter : letter);

/** Each move that does something, and its inverse where that is different. */
export function stepsOf(moves: readonly Images[]): Step[] {
  return moves.flatMap((move, letter) =>
    [
      { letter, images: new Uint8Array(move) },
      { letter: ~letter, images: inverted(move) },
    ].slice(0, orderOfType(typeOf(move)) - 1),
  );
}

export function play(moves: readonly Images[], word: Word): Uint8Array {
  const inverses = moves.map(inverted);
  return word.reduce<Uint8Array>(
    (position, letter) => times(position, letter < 0 ? inverses[~letter]! : moves[letter]!),
    identity(moves[0]!.length),
  );
}

export function undoing(word: Word): number[] {
  return word.map((letter) => ~letter).reverse();
}

export interface Run {
  readonly move: number;
  readonly power: number;
}

/** The word as powers of moves, each taken the short way round, with all that cancels gone. */
export function runsOf(moves: readonly Images[], word: Word): Run[] {
  const orders = moves.map((move) => orderOfType(typeOf(move)));
  const runs: Run[] = [];
  for (const letter of word) {
    const move = moveOf(letter);
    const order = orders[move]!;
    const before = runs.at(-1)?.move === move ? runs.pop()!.power : 0;
    const turn = (before + (letter < 0 ? -1 : 1) + order) % order;
    if (turn > 0) runs.push({ move, power: turn > order / 2 ? turn - order : turn });
  }
  return runs;
}

export function tidied(moves: readonly Images[], word: Word): number[] {
  return runsOf(moves, word).flatMap(({ move, power }) =>
    new Array<number>(Math.abs(power)).fill(power < 0 ? ~move : move),
  );
}

export function writeWord(names: readonly string[], word: Word): string {
  return word.map((letter) => (letter < 0 ? `${names[~letter]}'` : names[letter])).join(" ");
}

/**
 * Some moves at random, none of which undoes the one before. They differ from the `last` ones, unless
 * the `tries` run out, as they do in a puzzle of two positions.
 */
export function scramble(
  moves: readonly Images[],
  random: Random,
  last: Word = [],
  tries: number = 40,
): Word {
  const steps = stepsOf(moves);
  if (steps.length === 0) return [];
  // The extra move lets a puzzle whose moves are all odd end in either half.
  const length = Math.min(3 * moves[0]!.length, 60) + randomBelow(2, random);
  const letters = range(length).map(() => pick(steps, random).letter);
  const word = tidied(moves, letters);
  const isVain = isIdentity(play(moves, word)) || sameList(word, last);
  if (!isVain) return word;
  return tries ? scramble(moves, random, last, tries - 1) : [steps[0]!.letter];
}
