import { cleanText } from "#readers/text/clean.ts";
import { refuse } from "#readers/text/input-error.ts";
import { readInteger } from "#readers/text/scalars.ts";

/** Whole numbers with spaces between, as figures write them into their own links. */
export function readNumbers(text: string, what: string, min: number, max: number): number[] {
  const words = cleanText(text).match(/\S+/g) ?? [];
  return words.map((word) => readInteger(word, what, min, max));
}

/** Up to `most` different tiles, numbered from 1 to `highest`. */
export function readTiles(text: string, highest: number, most: number): number[] {
  const tiles = readNumbers(text, "A tile", 1, highest);
  if (tiles.length > most) refuse(`That is ${tiles.length} tiles, and the most is ${most}.`);
  const twice = tiles.find((tile, index) => tiles.indexOf(tile) < index);
  return twice === undefined ? tiles : refuse(`Tile ${twice} appears twice.`);
}

/** A tile for each of `places` places, with 0 for the blank. */
export function readArrangement(text: string, places: number): number[] {
  const tiles = readNumbers(text, "A tile", 0, places - 1);
  const isWhole = tiles.length === places && new Set(tiles).size === places;
  return isWhole ? tiles : refuse(`The tiles must be 0 to ${places - 1}, once each.`);
}

/** The choice after a tap on `tile`, which takes it back if it was chosen already. */
export function toggled(chosen: readonly number[], tile: number): number[] {
  return chosen.includes(tile) ? chosen.filter((other) => other !== tile) : [...chosen, tile];
}
