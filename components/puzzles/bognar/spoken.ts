import { fallingPlaces, move, type Mode } from "#maths/bognar/moves.ts";
import {
  blockedPlaces,
  EMPTY,
  isSolved,
  PLACES,
  type Level,
  type Position,
} from "#maths/bognar/position.ts";
import { listInWords } from "#words/format.ts";

export const TURN_WORDS = [
  "lined up",
  "turned clockwise",
  "turned half way",
  "turned anticlockwise",
] as const;

/** What a distance is counted in. */
export const UNITS: Readonly<Record<Mode, string>> = { gravity: "move", fingers: "turn" };

function describeLayer(position: Position, level: Level, faceless?: boolean): string {
  const full = PLACES.filter((place) => position[level][place - 1] !== EMPTY);
  const pieces = faceless
    ? `pieces in ${listInWords(full)}`
    : full.map((place) => `piece ${position[level][place - 1]} in place ${place}`).join(", ");
  const blocked = listInWords(blockedPlaces(position)[level].toSorted());
  return `The ${level} layer is blocked at ${blocked}, and has ${full.length > 0 ? pieces : "no pieces"}.`;
}

export function describePosition(position: Position, faceless?: boolean): string {
  return [
    `Bognar’s Brainteaser${isSolved(position) && !faceless ? ", solved" : ""}, with ${position.top} on top, ${TURN_WORDS[position.turn]}.`,
    describeLayer(position, "upper", faceless),
    describeLayer(position, "lower", faceless),
  ].join(" ");
}

const ORDERS_IN_WORDS: Readonly<Record<string, string>> = {
  R: "turn the upper layer clockwise",
  L: "turn the upper layer anticlockwise",
  "/": "flip the puzzle over",
};

/** A move as an instruction. */
export function nameMove(letter: string): string {
  return ORDERS_IN_WORDS[letter] ?? `push the piece in place ${letter}`;
}

/** The pieces that fall after a move under gravity. */
export function fallenPieces(before: Position, letter: string): number[] {
  const moved = move(before, letter, "fingers");
  return fallingPlaces(moved).map((place) => moved.upper[place - 1]!);
}

const DEEDS: Readonly<Record<string, string>> = {
  R: "Turned clockwise",
  L: "Turned anticlockwise",
  "/": "Flipped over",
};

/** A move that has been made, and what came of it. */
export function describeMove(before: Position, letter: string, mode: Mode): string {
  const deed = DEEDS[letter];
  if (!deed) {
    const way = before.upper[Number(letter) - 1] === EMPTY ? "up" : "down";
    return `Pushed the piece in place ${letter} ${way}.`;
  }
  if (mode === "fingers") return `${deed}.`;
  const fallen = fallenPieces(before, letter).sort();
  if (fallen.length === 0) return `${deed}, and nothing fell.`;
  return `${deed}, and piece${fallen.length > 1 ? "s" : ""} ${listInWords(fallen)} fell.`;
}
