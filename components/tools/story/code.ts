/** A board in a link: one hexadecimal digit for each cell, row by row, with 0 for the blank. */
export function writeTiles(tiles: readonly number[]): string {
  return tiles.map((tile) => tile.toString(16)).join("");
}
