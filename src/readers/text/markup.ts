import { isBare } from "./clean.ts";
import { withoutLatex } from "./latex.ts";

/** A line of a drawn table that holds no cells: `+---+---+`, `|:--|:--|`, `├──┼──┤`. */
const RULE = /^(?=.*([-=_]{3}|[─━═]|-[|+:].*-))[-=_+|:\s\u2500-\u257f]+$/;

function withoutHtml(text: string): string {
  return (/<t[dh]\b/i.test(text) ? text.replace(/\s+/g, " ") : text)
    .replace(/&nbsp;/g, " ")
    .replace(/<sup>([^<]*)<\/sup>/gi, "^{$1}")
    .replace(/<tr\b[^<>]*>/gi, "\n|")
    .replace(/<\/t[dh]>/gi, "|")
    .replace(/<br ?\/?>/gi, "\n")
    .replace(/<\/?(table|thead|tbody|t[rdh]|b|strong)\b[^<>]*>/gi, "");
}

function withoutMarkdown(text: string): string {
  return text
    .replace(/```[a-z]*|[`$]/g, "")
    .replace(/(?<![^\s|])\*\*([^\s*][^*\n]*)\*\*(?![^\s|])/g, "$1");
}

/** Leaves only the lists of `np.array([...], dtype=int)`, `new int[][]{...}` and R's output. */
function withoutCode(text: string): string {
  return (
    text
      .replace(/\bnp\.\w+\(([\d.]+)\)/g, "$1")
      .replace(/\bnew \w+(\[\d*\])+|(, ?)?\bdtype *= *[\w.]+/g, "")
      .replace(/\b((np|numpy)\.)?(array|matrix|tensor|vecsmall)(?=\( ?\[)/gi, "")
      .replace(/^ *\[(\d+,|1)\](?= +\d)|(?<= )\[,\d+\]/gm, "")
      // GAP ends a line that it has had to break with a backslash.
      .replace(/\\\n/g, "")
      .replace(/\\n(?![a-z])/g, "\n")
  );
}

function withoutQuotes(text: string): string {
  const emptyCell = /[,;\t]/.test(text) ? "" : "_";
  return (
    text
      .replace(/[“”„«»]/g, '"')
      .replace(/[‘’]/g, "'")
      // A quotation mark after a bracket or a digit is a prime or an inch, and must not vanish.
      .replace(/(?<![\p{L}\d_)\]])(["'])([^"']*)\1/gu, (_, __, inner: string) =>
        inner.trim() ? inner : emptyCell,
      )
  );
}

/** Removes what text brings with it from LaTeX, Markdown, HTML, CSV and program listings. */
export function withoutMarkup(text: string): string {
  if (isBare(text)) return text;
  return [withoutHtml, withoutMarkdown, withoutLatex, withoutCode, withoutQuotes]
    .reduce((rest, strip) => strip(rest), text)
    .replace(/、/g, ",")
    .replace(/\ufe0f|\u20e3/g, "")
    .split("\n")
    .filter((line) => line.length > 500 || !RULE.test(line))
    .join("\n")
    .replace(/[│┃║]/g, "|");
}
