import { sameList } from "#maths/lists.ts";
import { cleanText } from "../text/clean.ts";
import { listInWords, plural, quote } from "#words/format.ts";
import { InputError } from "../text/input-error.ts";
import {
  blockedPlaces,
  COLOURS,
  EMPTY,
  PLACES,
  SOLVED,
  TURNS,
  type Colour,
  type Layer,
  type Level,
  type Position,
} from "#maths/bognar/position.ts";
import { writePosition } from "#maths/bognar/write-position.ts";

const EXAMPLE = `Solved is written “${writePosition(SOLVED)}”.`;

/** Reads what `writePosition` writes. The colour may be left out, as the blocked holes imply it. */
export function readPosition(text: string): Position {
  const typed = cleanText(text).toLowerCase().trim();
  const named = COLOURS.find((colour) => typed.startsWith(colour));
  const [upper, lower] = readLayers(typed.slice(named?.length));
  const top = readTop(lower, named);
  const position = {
    top,
    turn: readTurn(upper, top),
    upper: piecesOf(upper),
    lower: piecesOf(lower),
  };
  checkPieces(position, "upper");
  checkPieces(position, "lower");
  checkEachOnce([...position.upper, ...position.lower]);
  return position;
}

function readLayers(text: string): [string, string] {
  const marks = text
    .replace(/…/g, "...")
    .replace(/[-_0·]/g, ".")
    .replace(/[×#]/g, "x")
    .replace(/[ \t,;:]/g, "");
  const stray = /\p{L}+|[^1-8.x/\n]/u.exec(marks.replace(/x/g, "."));
  if (stray) {
    throw new InputError(
      `${quote(stray[0])} cannot be part of a position. After “blue” or “red”, use 1 to 8 for ` +
        `the pieces, “.” for an empty hole and “x” for a blocked one. ${EXAMPLE}`,
    );
  }
  const parts = marks.split(/[/\n]/).filter(Boolean);
  const isRunTogether = parts.length === 1 && parts[0]!.length === 16;
  const layers = isRunTogether ? [parts[0]!.slice(0, 8), parts[0]!.slice(8)] : parts;
  if (layers.length !== 2) {
    throw new InputError(
      `A position needs two layers with “/” between them, and this has ${layers.length}. ${EXAMPLE}`,
    );
  }
  layers.forEach((layer, index) => {
    if (layer.length === 8) return;
    const level = index === 0 ? "upper" : "lower";
    throw new InputError(`The ${level} layer has ${plural(layer.length, "place")}. It needs 8.`);
  });
  return [layers[0]!, layers[1]!];
}

function isBlockedAt(layer: string, places: readonly number[]): boolean {
  const marked = PLACES.filter((place) => layer[place - 1] === "x");
  return sameList(marked, places.toSorted());
}

function readTop(lower: string, named: Colour | undefined): Colour {
  const blockedUnder = (top: Colour): readonly number[] => blockedPlaces({ top, turn: 0 }).lower;
  const choices = named ? [named] : COLOURS;
  const top = choices.find((colour) => isBlockedAt(lower, blockedUnder(colour)));
  if (top) return top;
  const rules = choices.map(
    (colour) => `places ${listInWords(blockedUnder(colour))} when ${colour} is on top`,
  );
  throw new InputError(`The lower layer needs an “x” in just ${listInWords(rules, "or")}.`);
}

function readTurn(upper: string, top: Colour): number {
  const choices = TURNS.map((turn) => blockedPlaces({ top, turn }).upper);
  const turn = choices.findIndex((places) => isBlockedAt(upper, places));
  if (turn >= 0) return turn;
  const pairs = choices.map((places) => listInWords(places.toSorted())).join(", or ");
  throw new InputError(`The ${top} upper layer needs an “x” in just two places: ${pairs}.`);
}

function piecesOf(layer: string): Layer {
  return [...layer].map((mark) => Number(mark) || EMPTY);
}

function checkPieces(position: Position, level: Level): void {
  const kindOf = (number: number): string => (number % 2 ? "a corner" : "an edge");
  for (const place of PLACES) {
    const piece = position[level][place - 1]!;
    if (piece === EMPTY || piece % 2 === place % 2) continue;
    throw new InputError(
      `Piece ${piece} is ${kindOf(piece)}, but place ${place} of the ${level} layer is ${kindOf(place)}.`,
    );
  }
}

function checkEachOnce(pieces: readonly number[]): void {
  const faults = PLACES.flatMap((piece) => {
    const count = pieces.filter((other) => other === piece).length;
    if (count === 1) return [];
    return `${piece} ${count === 0 ? "is missing" : `appears ${count === 2 ? "twice" : `${count} times`}`}`;
  });
  if (faults.length > 0) throw new InputError(`Piece ${listInWords(faults)}.`);
}
