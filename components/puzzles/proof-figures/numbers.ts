import { cleanText } from "#readers/text/clean.ts";
import { readInteger } from "#readers/text/scalars.ts";
import { msg, type Words } from "#words/message.ts";
import { faults } from "#readers/text/input-error.ts";

const fault = faults({
  "too-many-tiles": msg(
    "That is {count, plural, one {# tile} other {# tiles}}, and the most is {most}.",
  ),
  "too-few-tiles": msg("There must be {count, plural, one {# tile} other {# tiles}}."),
  "tile-twice": msg("Tile {tile} appears twice."),
  "tiles-incomplete": msg("The tiles must be 0 to {highest}, once each."),
});

/** Whole numbers with spaces between, as figures write them into their own links. */
export function readNumbers(text: string, what: Words, min: number, max: number): number[] {
  const words = cleanText(text).match(/\S+/g) ?? [];
  return words.map((word) => readInteger(word, what, min, max));
}

/** Up to `most` different tiles, numbered from 1 to `highest`. */
export function readTiles(text: string, highest: number, most: number): number[] {
  const tiles = readNumbers(text, msg("A tile"), 1, highest);
  if (tiles.length > most) throw fault("too-many-tiles", { count: tiles.length, most });
  const twice = tiles.find((tile, index) => tiles.indexOf(tile) < index);
  if (twice !== undefined) throw fault("tile-twice", { tile: twice });
  return tiles;
}

/** The tiles 1 to `count`, in any order. */
export function readAllTiles(text: string, count: number): number[] {
  const tiles = readTiles(text, count, count);
  if (tiles.length < count) throw fault("too-few-tiles", { count });
  return tiles;
}

/** A tile for each of `places` places, with 0 for the blank. */
export function readArrangement(text: string, places: number): number[] {
  const tiles = readNumbers(text, msg("A tile"), 0, places - 1);
  const isWhole = tiles.length === places && new Set(tiles).size === places;
  if (!isWhole) throw fault("tiles-incomplete", { highest: places - 1 });
  return tiles;
}

/** The choice after a tap on `tile`, which takes it back if it was chosen already. */
export function toggled(chosen: readonly number[], tile: number): number[] {
  return chosen.includes(tile) ? chosen.filter((other) => other !== tile) : [...chosen, tile];
}
