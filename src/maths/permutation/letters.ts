/** A letter is a point too, far above the numbers, so that letters sort as they do in the alphabet. */
const LETTERS = 1_000_000;

export function letterPoint(letter: string): number {
  return LETTERS + letter.codePointAt(0)!;
}

export function isLetter(point: number): boolean {
  return point > LETTERS;
}

export function writePoint(point: number): string {
  return isLetter(point) ? String.fromCodePoint(point - LETTERS) : `${point}`;
}
