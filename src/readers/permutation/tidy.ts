import { quote } from "#words/format.ts";
import { withoutMarkup } from "../text/markup.ts";

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺";

/** A finished command, with its answer on the next line. */
const COMMAND = /^(gap>.*;|(sage:|>>>|in ?\[\d+\] ?:).*[\w)\]])\n(?=.*[([{])/i;
/** A prompt or a name in front: `gap>`, `>>>`, `Out[3]=`, `σ =`, `p :=`, `Question 2:`. */
const LABEL =
  /^(gap>|>>>|(in|out) ?\[\d+\] ?:?=?|[\p{L}\\][\p{L}\d_ ₀-₉]{0,30}(\{\d+\} ?)?(:=|[:=]))\s*/iu;
/** The mark of an item in a list: `3.`, `b)`, `(b)` or a bullet. */
const ITEM = /^(\d\d?[.)]|\(?[a-z]\)|[*-]) (?=[([]|\p{L} ?=)/u;
/** A line of words above, with no cycle in it. */
const TITLE = /^(?!(id|identity)\b)[\p{L}#](?=.*\p{L})[^\n([{>=]*(\([\p{L} ]+\))?\n/iu;
/** The heads of a table's two rows, or of its two columns: `x` and `f(x)`. */
const ROW_HEADS = /^\|? ?\p{L}+[ ,;:|]+(\d.*\n)\|? ?\p{L}+(?:\(\p{L}\))?[ ,;:|]+(\d.*)$/u;
const COLUMN_HEADS = /^\|? ?\p{L}[ ,;|]+\p{L}+\(\p{L}\)[ |]*\n/u;
/** The group that it belongs to: `∈ S₅`. */
const GROUP = / ?(∈|\bin) ?S_?(\{\d+\}|\d+|[₀-₉]+)\.?$/;

/** Brings the many spellings of each sign to one. */
function respelled(text: string): string {
  return (
    text
      .replace(/[⁰¹²³⁴-⁻]+/g, (raised) => {
        return `^${[...raised].map((sign) => "0123456789-+"[SUPERSCRIPTS.indexOf(sign)]).join("")} `;
      })
      .replace(/\*\*/g, "^")
      // Mathematica's square brackets only hold the argument, which here is a one-line list.
      .replace(/(permutation(?:cycles|list)?)\[ ?\{([^{}]*)\} ?\]/gi, "$1[$2]")
      .replace(/^<\|(.*)\|>$/s, "{$1}")
      .replace(/\b(\d+) ?(?:↔|<->) ?(\d+)/g, "$1>$2>$1")
      .replace(/\|?(--?|=)>|[→↦⟶⇒➔➜]/g, ">")
      .replace(/(?<=\d) (goes|maps) to (?=\d)/g, ":")
      .replace(/(?<![\p{L}\\])(?:\p{L}|\\[a-z]+) ?\((\d+)\) ?= ?(?=\d)/gu, "$1:")
      .replace(/(?<=\d),? and (?=\d)/g, ", ")
      .replace(/[○◦°]/g, "∘")
      .replace(/[·⋅∙•∗]/g, "*")
      .replace(/(?<=\d)~|[⎞⎝]/g, " ")
      .replace(/⎛/g, "(")
      .replace(/⎠/g, ")")
  );
}

/** The permutation alone, in one spelling, without the titles, labels and prompts around it. */
export function tidy(typed: string, notes: string[]): string {
  let text = withoutMarkup(typed)
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .replace(/^[,;| ]+$/gm, "")
    .trim();
  const drop = (pattern: RegExp, fate: string): void => {
    const [words] = pattern.exec(text) ?? [];
    if (!words) return;
    notes.push(`${quote(words.trim())} ${fate}.`);
    text = text.replace(pattern, "").trim();
  };
  // Of several commands, it is not clear which is meant.
  if (!/\n(gap>|sage:|>>>|in ?\[)/i.test(text))
    drop(COMMAND, "is a command, so only its answer is read");
  text = respelled(text).replace(ROW_HEADS, "$1$2").replace(COLUMN_HEADS, "");
  for (const front of [TITLE, TITLE, TITLE, ITEM, LABEL, LABEL]) drop(front, "is read as a title");
  drop(GROUP, "is left out");
  return text.slice(0, text.search(/[^\s;.][\s;.]*$/) + 1);
}
