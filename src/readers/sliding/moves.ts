import { cleanText, TEXT_LIMIT } from "../text/clean.ts";
import { formatNumber, quote } from "#words/format.ts";
import { refuse } from "../text/input-error.ts";
import {
  BLANK,
  cellOf,
  MOVES,
  neighbour,
  OPPOSITE,
  type Board,
  type Move,
} from "#maths/sliding/board.ts";

const ARROWS = "↑↓←→";
const EDGES: Readonly<Record<Move, string>> = { u: "top", d: "bottom", l: "left", r: "right" };
const SEPARATORS = /[\s,;/[\]"']+/;

/** How many of the moves can be made before the blank leaves the tray. */
function countLegal(moves: readonly Move[], from: Board): number {
  let blank: number | undefined = cellOf(from, BLANK);
  const illegal = moves.findIndex((move) => (blank = neighbour(from, blank!, move)) === undefined);
  return illegal < 0 ? moves.length : illegal;
}

/** The moves that slide the named tiles, one after another. */
function slideTiles(numbers: readonly string[], from: Board): Move[] {
  const tiles = [...from.tiles];
  let blank = cellOf(from, BLANK);
  return numbers.map((number, index) => {
    const move =
      MOVES.find((way) => tiles[neighbour(from, blank, way) ?? -1] === Number(number)) ??
      refuse(`At move ${index + 1}, there is no tile ${quote(number)} next to the blank.`);
    tiles[blank] = Number(number);
    blank = neighbour(from, blank, move)!;
    return move;
  });
}

function spellOut(words: readonly string[]): Move[] {
  let moves = "";
  const steps = words.join(" ").matchAll(/(up|down|left|right|[udlr↑↓←→])(\d*)|\S+/g);
  for (const [step, name, digits] of steps) {
    if (!name) {
      refuse(
        `Move ${moves.length + 1}, ${quote(step)}, is not u, d, l or r, the way the blank goes.`,
      );
    }
    const count = Number(digits || 1);
    if (count === 0) refuse(`Move ${moves.length + 1}, ${quote(step)}, is made no times.`);
    if (moves.length + count > TEXT_LIMIT) {
      refuse(`That is past the limit of ${formatNumber(TEXT_LIMIT)} moves.`);
    }
    moves += (MOVES[ARROWS.indexOf(name)] ?? name[0]!).repeat(count);
  }
  return [...moves] as Move[];
}

/** Reads letters, words, arrows, counts (`u3`) or tile numbers, and checks that each move is legal. */
export function readMoves(text: string, from: Board): string {
  const words = cleanText(text)
    .toLowerCase()
    .trim()
    .replace(/\.$/, "")
    .split(SEPARATORS)
    .filter(Boolean);
  if (words.every((word) => /^\d+$/.test(word))) return slideTiles(words, from).join("");
  const moves = spellOut(words);
  const legal = countLegal(moves, from);
  const move = moves[legal];
  if (move) {
    const mirrored = moves.map((way) => OPPOSITE[way]);
    const hint =
      countLegal(mirrored, from) === moves.length
        ? " The letters give the way the blank goes, not the way the tile goes."
        : "";
    refuse(`Move ${legal + 1}, ${move}, takes the blank off the ${EDGES[move]} edge.${hint}`);
  }
  return moves.join("");
}
