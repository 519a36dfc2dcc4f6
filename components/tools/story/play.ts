import type { Switch } from "#maths/permutation/sorting.ts";
import { BLANK, slide, type Board, type Move } from "#maths/sliding/board.ts";
import { writeTiles } from "./code.ts";

/* `play` comes from the address, so whatever in it could not have been done is passed over. */

/** A board, and then the board after each slide. */
export function trailOf(start: Board, play: string): Board[] {
  const trail = [start];
  for (const move of play.match(/[udlr]/g) ?? []) {
    const next = slide(trail.at(-1)!, move as Move);
    if (next) trail.push(next);
  }
  return trail;
}

export function writeSwitch(cells: Switch): string {
  return writeTiles(cells);
}

/** Switches of two numbered tiles, which leave the blank where it is. */
export function switchesIn({ tiles }: Board, play: string): Switch[] {
  return (play.match(/[\da-f]{2}/g) ?? [])
    .map((pair): Switch => [parseInt(pair[0]!, 16), parseInt(pair[1]!, 16)])
    .filter(([a, b]) => a !== b && [a, b].every((cell) => (tiles[cell] ?? BLANK) !== BLANK));
}
