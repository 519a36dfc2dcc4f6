import { cleanText } from "../text/clean.ts";
import { formatNumber, quote } from "#words/format.ts";
import { InputError } from "../text/input-error.ts";
import { canPush, move, type Mode } from "#maths/bognar/moves.ts";
import { piecesAt, type Position } from "#maths/bognar/position.ts";

/** Reads `R`, `L`, `/` and the digits of pushes, and checks that each can be made in its turn. */
export function readMoves(text: string, from: Position, mode: Mode): string {
  const letters = [
    ...cleanText(text)
      .replace(/[⁄∕]/g, "/")
      .replace(/[\s,;.]/g, ""),
  ];
  let position = from;
  letters.forEach((letter, index) => {
    const fault = faultOf(letter, position, mode);
    if (fault) throw new InputError(`Move ${formatNumber(index + 1)}, ${quote(letter)}, ${fault}.`);
    // Under gravity every move is always possible, so there is no need to follow them.
    if (mode === "fingers") position = move(position, letter.toUpperCase(), mode);
  });
  return letters.join("").toUpperCase();
}

function faultOf(letter: string, position: Position, mode: Mode): string | undefined {
  if ("RLrl/".includes(letter)) return undefined;
  if (!/[1-8]/.test(letter)) {
    const pushes = mode === "fingers" ? ", and 1 to 8 to push the piece in that place" : "";
    return `is not a move. Use R and L to turn the upper layer, / to turn the puzzle over${pushes}`;
  }
  if (mode === "gravity") {
    return "pushes a piece, which only fingers can do. To repeat a turn, write it out: RR";
  }
  const obstacle = obstacleAt(position, Number(letter));
  return obstacle && `cannot be made: ${obstacle}`;
}

/** Why a finger can do nothing in a place, if it cannot. */
export function obstacleAt(position: Position, place: number): string | undefined {
  if (canPush(position, place)) return undefined;
  const count = piecesAt(position, place).length;
  if (count === 0) return `place ${place} is empty`;
  if (count === 2) return `place ${place} has a piece in both layers`;
  return `the other hole in place ${place} is blocked`;
}
