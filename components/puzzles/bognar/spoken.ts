import { fallingPlaces, move, type Mode } from "#maths/bognar/moves.ts";
import {
  blockedPlaces,
  EMPTY,
  isSolved,
  piecesAt,
  PLACES,
  type Level,
  type Position,
} from "#maths/bognar/position.ts";
import { type Message, msg, t } from "#words/message.ts";

function describeLayer(position: Position, level: Level, faceless?: boolean): string {
  const full = PLACES.filter((place) => position[level][place - 1] !== EMPTY);
  const layer = { level, blocked: blockedPlaces(position)[level].toSorted() };
  if (full.length === 0) {
    return t(
      "The {level, select, upper {upper} other {lower}} layer is blocked at {blocked}, and has no pieces.",
      layer,
    );
  }
  if (faceless) {
    return t(
      "The {level, select, upper {upper} other {lower}} layer is blocked at {blocked}, and has pieces in {full}.",
      { ...layer, full },
    );
  }
  const pieces = full.map((place) =>
    t("piece {piece} in place {place}", { piece: position[level][place - 1]!, place }),
  );
  return t(
    "The {level, select, upper {upper} other {lower}} layer is blocked at {blocked}, and has {pieces}.",
    { ...layer, pieces },
  );
}

export function describePosition(position: Position, faceless?: boolean): string {
  const { top, turn } = position;
  return [
    t(
      "Bognar’s Brainteaser{solved, select, true {, solved} other {}}, with {top, select, blue {blue} other {red}} on top, {turn, select, 0 {lined up} 1 {turned clockwise} 2 {turned half way} other {turned anticlockwise}}.",
      { solved: isSolved(position) && !faceless, top, turn },
    ),
    describeLayer(position, "upper", faceless),
    describeLayer(position, "lower", faceless),
  ].join(" ");
}

/** A move as an instruction. */
export function nameMove(letter: string): string {
  if (letter === "R") return t("turn the upper layer clockwise");
  if (letter === "L") return t("turn the upper layer anticlockwise");
  if (letter === "/") return t("flip the puzzle over");
  return t("push the piece in place {place}", { place: letter });
}

/** Why a finger can do nothing in a place. */
export function refusePush(position: Position, place: number): Message {
  return msg(
    "No push there: {pieces, select, 0 {place {place} is empty} 2 {place {place} has a piece in both layers} other {the other hole in place {place} is blocked}}.",
    { pieces: piecesAt(position, place).length, place },
  );
}

/** The pieces that fall after a move under gravity. */
function fallenPieces(before: Position, letter: string): number[] {
  const moved = move(before, letter, "fingers");
  return fallingPlaces(moved).map((place) => moved.upper[place - 1]!);
}

/** A move that has been made, and what came of it. */
export function describeMove(before: Position, letter: string, mode: Mode): string {
  if (!"RL/".includes(letter)) {
    return before.upper[Number(letter) - 1] === EMPTY
      ? t("Pushed the piece in place {place} up.", { place: letter })
      : t("Pushed the piece in place {place} down.", { place: letter });
  }
  const deed = t(
    "{letter, select, R {Turned clockwise} L {Turned anticlockwise} other {Flipped over}}",
    { letter },
  );
  if (mode === "fingers") return `${deed}.`;
  const fallen = fallenPieces(before, letter).sort();
  return t(
    "{deed}, and {count, plural, =0 {nothing fell} =1 {piece {fallen} fell} other {pieces {fallen} fell}}.",
    { deed, count: fallen.length, fallen },
  );
}
