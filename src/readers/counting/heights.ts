import { cleanText } from "../text/clean.ts";

/** The heights that a stack may have. Only a `bound` cannot also be a list of capacities. */
export interface Heights {
  readonly least: number;
  readonly most: number;
  readonly form: "bound" | "set" | "interval";
}

const RANGE =
  /^(?:from )?[[{]?(\d{1,4})(?: ?(?:-|\.{2,3}|…|to) ?|, ?(?:\.{3}|…),? ?)(\d{1,4})[\]}]?$/;
const BETWEEN = /^(\d{1,4}) ?(<=?) ?\p{L}[\w{}ᵢ]{0,4} ?(<=?) ?(\d{1,4})$/u;
const BELOW = /^(?:\p{L}[\w{}ᵢ]{0,4} ?)?(<=?) ?(\d{1,4})$/u;

/** Reads a capacity as a textbook bounds a height: `<= 3`, `0-4`, `0 ≤ x < 5`, `{1, 2, 3}`, `[0, 3]`. */
export function heightsIn(typed: string): Heights | undefined {
  const text = cleanText(typed)
    .toLowerCase()
    .replace(/^(\d+) (each|per stack)$/, "<=$1")
    .replace(/\$| (each|per stack)$/g, "")
    .replace(/^\[ ?(\d+) ?[,;] ?(\d+) ?\)$/, "$1<=x<$2")
    .replace(/[≤⩽]|=<|\\leq?|at most|up to|no more than|max(imum|\.)?/g, "<=")
    .replace(/(less|fewer) than|under/g, "<")
    .replace(/^(\d+) or (less|fewer)$/, "<=$1")
    .trim();
  const gap = (sign?: string): number => Number(sign === "<");
  const bound = (least: number, most: number): Heights | undefined =>
    least <= most ? { least, most, form: "bound" } : undefined;

  let match;
  if ((match = BELOW.exec(text))) return bound(0, Number(match[2]) - gap(match[1]));
  if ((match = BETWEEN.exec(text))) {
    return bound(Number(match[1]) + gap(match[2]), Number(match[4]) - gap(match[3]));
  }
  if ((match = RANGE.exec(text))) return bound(Number(match[1]), Number(match[2]));

  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const [least = Infinity, most = 0] = [numbers[0], numbers.at(-1)];
  if (least >= most || !/^[[{][\d\s,;]+[\]}]$/.test(text)) return undefined;
  const isRun = least < 2 && numbers.every((number, index) => number === least + index);
  const isPair = numbers.length === 2;
  if (isRun && !isPair && text[0] === "{") return { least, most, form: "set" };
  return isRun || (isPair && text[0] === "[") ? { least, most, form: "interval" } : undefined;
}
