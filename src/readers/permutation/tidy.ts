import { quote } from "#words/quote.ts";
import { msg, type Message } from "#words/message.ts";
import { cleanText } from "../text/clean.ts";
import { splitComments } from "../text/comments.ts";
import { withoutMarkup } from "../text/markup.ts";
import { checkNoOperation } from "./titles.ts";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";

/** A finished command, with its answer on the next line. */
const COMMAND = /^(gap>.*;|(sage:|>>>|in ?\[\d+\] ?:).*[\w)\]])\n(?=.*[([{])/i;
/** The heads of a table's two rows, or of its two columns: `x` and `f(x)`. */
const ROW_HEADS =
  /^\|? ?(?!to\b|image|after|new|out|bottom)\p{L}+[ ,;:|]+(\d.*\n)\|? ?(?!inv|pre)\p{L}+(?:\(\p{L}\))?[ ,;:|]+(\d.*)$/iu;
const COLUMN_HEADS = /^\|? ?\p{L}[ ,;|]+\p{L}+\(\p{L}\)[ |]*\n/u;

/** A comment that asks for something, as opposed to one that describes: "an involution". */
const ASKS = /\b(find|compute|what|take|apply|raise|then|now|(left|right).to)\b/i;
const ONE_OPERATION = /^\W*(the )?(inverse|inverted|squared|cubed|twice)\W*$/i;
const OPERATES = /[\^~'′²³⁻]|\*\*|inv/i;

/** Brings the many spellings of each sign to one. */
function respelled(text: string): string {
  return (
    text
      .replace(/[⁰¹²³⁴-⁻]+/g, (raised) => {
        return `^${[...raised].map((sign) => "0123456789-+"[SUPERSCRIPTS.indexOf(sign)]).join("")} `;
      })
      .replace(/\*\*/g, "^")
      // Plain text drops the raising of an exponent, but only an exponent has a minus.
      .replace(/\) ?(-\d+)/g, ")^$1")
      .replace(/\.inv(erse)?\(\)/g, "^-1")
      .replace(/permutationpower\[(.*), ?(-?\d+) ?\]/i, "($1)^$2")
      .replace(/permutationproduct(?=\[ ?cycles)/gi, "")
      // Mathematica's square brackets only hold the argument, which here is a one-line list.
      .replace(/(permutation(?:cycles|list)?)\[ ?\{([^{}]*)\} ?\]/gi, "$1[$2]")
      .replace(/^<\|(.*)\|>$/s, "{$1}")
      .replace(/\b(\d+) ?(?:↔|<->) ?(\d+)/g, "$1>$2>$1")
      .replace(/\|?(--?|=)>|[→↦⟶⇒➔➜]/g, ">")
      .replace(/(?<=\d) (goes|maps) to (?=\d)/g, ":")
      .replace(/(?<![\p{L}\\])(?:\p{L}|\\[a-z]+) ?\((\d+)\) ?= ?(?=\d)/gu, "$1:")
      .replace(/(?<=\d),? and (?=\d)/g, ", ")
      .replace(/^(?:the )?(?:following )?cycle[:\s]+(\d+(?:[ ,]+\d+)+)(?=\.?$)/i, "($1)")
      .replace(/[○◦°]/g, "∘")
      .replace(/[·⋅∙•∗]/g, "*")
      .replace(/(?<=\d)~|[⎞⎝]/g, " ")
      .replace(/⎛/g, "(")
      .replace(/⎠/g, ")")
  );
}

/** The text with no markup or comments, and with single spaces. */
export function plain(typed: string): string {
  const cleaned = cleanText(typed);
  const { text, comments } = splitComments(cleaned);
  // A comment that opens the text may be a heading, and any may set the question.
  const isDone = OPERATES.test(text);
  const isHeading = cleaned.trimStart().startsWith(comments[0] ?? "");
  comments.forEach((comment, at) => {
    const asks = ASKS.test(comment) || (!isDone && ONE_OPERATION.test(comment));
    if (asks || (at === 0 && isHeading)) checkNoOperation(comment);
  });
  return withoutMarkup(text)
    .replace(/\s{2,}|\t/g, (space) => (space.includes("\n") ? "\n" : " "))
    .replace(/^[,;| ]+$/gm, "")
    .trim();
}

/** The text in one spelling, without a table's heads or the command that printed it. */
export function tidy(typed: string, remarks: Message[]): string {
  let text = plain(typed);
  const [command] = COMMAND.exec(text) ?? [];
  // Of several commands, it is not clear which is meant.
  if (command && !/\n(gap>|sage:|>>>|in ?\[)/i.test(text)) {
    const values = { typed: quote(command.trim()) };
    remarks.push(msg("{typed} is a command, so only its answer is read.", values));
    text = text.slice(command.length);
  }
  return respelled(text).replace(ROW_HEADS, "$1$2").replace(COLUMN_HEADS, "").trim();
}
