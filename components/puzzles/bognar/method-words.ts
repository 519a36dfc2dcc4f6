import type { Mode } from "#maths/bognar/moves.ts";
import { isHome, piecesAt, type Position } from "#maths/bognar/position.ts";
import type { Step } from "#maths/bognar/step.ts";
import { msg, say, t } from "#words/message.ts";

const OPENING = [msg("Line up the layers"), msg("Blue on top"), msg("One piece in each place")];

const AIMS = {
  gravity: [
    ...OPENING,
    msg("Top-right corner"),
    msg("Bottom-left corner"),
    msg("Last two corners"),
    msg("Right edge"),
    msg("Top edge"),
    msg("Last two edges"),
  ],
  fingers: [
    ...OPENING,
    msg("Left corners"),
    msg("Right corners"),
    msg("Left and right edges"),
    msg("Top and bottom edges"),
  ],
};

/** The heading of a method's step. Steps count from 1. */
export function aimOf(mode: Mode, number: number): string {
  return say(AIMS[mode][number - 1]!);
}

/** A place standing alone, or as the subject of a sentence: "top-left corner". */
export function placeName(place: number): string {
  return t(
    "{place, select, 1 {top-left corner} 2 {top edge} 3 {top-right corner} 4 {right edge} 5 {bottom-right corner} 6 {bottom edge} 7 {bottom-left corner} other {left edge}}",
    { place },
  );
}

/** What there is to see in `position` that calls for a step. */
export function reasonFor({ number, places }: Step, position: Position, mode: Mode): string {
  if (number === 1) return t("The centre face is not upright.");
  if (number === 2) return t("Red is on top.");
  if (mode === "fingers") {
    const away = places.filter((piece) => !isHome(position, piece));
    return number === 3
      ? t("{count, plural, =1 {Place {places} is} other {Places {places} are}} empty.", {
          count: places.length,
          places,
        })
      : t("{count, plural, =1 {Piece {away} is} other {Pieces {away} are}} not home.", {
          count: away.length,
          away,
        });
  }
  if (places.length > 1) return t("Pieces {places} are in each other’s places.", { places });
  const place = places[0]!;
  return number === 3
    ? t(
        "{place, select, 1 {The top-left corner} 2 {The top edge} 3 {The top-right corner} 4 {The right edge} 5 {The bottom-right corner} 6 {The bottom edge} 7 {The bottom-left corner} other {The left edge}} is empty.",
        { place },
      )
    : t(
        "{place, select, 2 {The top edge} 3 {The top-right corner} 4 {The right edge} other {The bottom-left corner}} holds piece {piece}, and needs {place}.",
        { place, piece: piecesAt(position, place)[0]! },
      );
}
