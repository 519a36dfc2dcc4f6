import { msg, type Message } from "#words/message.ts";
import { quote } from "#words/quote.ts";
import { cleanText, isBare } from "./clean.ts";

/** A reader adds here all the words that it does not use, to be quoted beside its answer. */
export type LeftOut = string[];

/** To the end of the line. `#` and `//` also mark cells and rows, so a comment needs a word. */
const HASHED = /(?<![\\#%\p{L}])(?:#+(?![A-Z/0]+[!?]|N\/A)|%+)[^\n#%/]*?\p{L}{2}.*/u;
const SLASHED = /(?<![:/])\/\/ *(?:\d+ )?\p{L}{2}(?:(?!\/\/).)*$/u;
/** Or else it follows a row, and is a row itself: `5 1 0 #1 2 3`. */
const NUMBERS = /(?<=[\d_)\]][ \t]{1,20})#(?:\d| \d+[ ,]+\d)[\d ,_]*$/u;
const ENCLOSED = /[/(]\* *\p{L}{2}[^*]{0,300}\*[/)]|\\caption\{[^{}]*\}/u;
const COMMENT = new RegExp(
  [ENCLOSED, HASHED, SLASHED, NUMBERS].map(({ source }) => source).join("|"),
  "gmu",
);

/** Takes what a pattern matches out of a text, and keeps it to be quoted. */
export function without(pattern: RegExp, text: string, leftOut: LeftOut): string {
  return text.replace(pattern, (words) => (leftOut.push(words), ""));
}

/** Cleans a text of the comments of programs, data files and LaTeX. None is obeyed or refused. */
export function withoutComments(text: string, leftOut: LeftOut): string {
  const clean = cleanText(text);
  return isBare(clean) ? clean : without(COMMENT, clean, leftOut);
}

/** More than a paragraph, of which nobody would read the end. */
const LONGEST_QUOTED = 600;

export function quoteLeftOut(leftOut: Readonly<LeftOut> = []): Message | undefined {
  if (leftOut.length === 0) return undefined;
  const all = new Set(leftOut.map((words) => words.trim().replace(/\s+/g, " ")).filter(Boolean));
  const words = [...all].map((one) => quote(one, LONGEST_QUOTED)).join(", ");
  return words ? msg("Left out: {words}.", { words }) : undefined;
}
