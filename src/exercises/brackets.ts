const OPEN = /\(([^()]*)$/;

/** The numbers in the last bracket of a half-written answer, if it is still open. */
export function openBracket(text: string): number[] {
  return (OPEN.exec(text)?.[1]!.match(/\d+/g) ?? []).map(Number);
}

/** The text after a tap on a tile. A bracket's first tile closes it, and its last is taken back. */
export function tapped(text: string, tile: number): string {
  const open = openBracket(text);
  const before = text.replace(OPEN, "");
  if (open.length > 1 && tile === open[0]) return `${before}(${open.join(" ")})`;
  const tiles = open.includes(tile) ? open.slice(0, open.indexOf(tile)) : [...open, tile];
  return tiles.length > 0 ? `${before}(${tiles.join(" ")}` : before;
}
