import type { Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { mathFromMarkdown } from "mdast-util-math";
import { gfmTable } from "micromark-extension-gfm-table";
import { math } from "micromark-extension-math";

/** Markdown's worst cases are quadratic, so a text past these is shown as it was typed. */
const MOST_MARKS = 3000;
const LONGEST = 50_000;

/** Word indents where no code is meant, and a link by reference could not cross from block to block. */
const UNUSED = ["htmlFlow", "htmlText", "codeIndented", "mathFlow", "definition"];
const FLOW = ["list", "blockQuote", "headingAtx", "thematicBreak", "codeFenced", "table"];

const PICTURE = /data:image\/(?:png|jpeg|gif|webp|svg\+xml);base64,[\w+/=]+/g;
/** As in Pandoc, `$5 and $6` is money: maths has no space inside its dollars, nor a digit after. */
const MATHS =
  /(`+)[^`]*\1|\\\(([^]{1,2000}?)\\\)|\\\[([^]{1,4000}?)\\\]|\$\$([^]{1,4000}?)\$\$|\\.|\$(?:(?!\s)((?:\\.|[^$\\`]){1,2000}?)(?<!\s)| ((?:\\.|[^$\\\n]){1,2000}?) )\$(?!\d)|\$/g;

export interface Prose {
  readonly tree: Root;
  /** Each maths node of the tree holds only its place in this list. */
  readonly formulas: readonly { readonly tex: string; readonly isDisplayed: boolean }[];
  /** The data address of a picture that the lesson holds, from the `url` of an image node. */
  picture(url: string): string | undefined;
}

/** Reads Markdown in which HTML is only text. In a few words `inline`, “1.” or “> 3” is text too. */
export function readProse(text: string, inline: boolean = false): Prose {
  const pictures: string[] = [];
  const formulas: Prose["formulas"][number][] = [];
  const picture = (url: string): string | undefined =>
    url.startsWith("held:") ? pictures[Number(url.slice(5))] : undefined;
  const short = text.replace(PICTURE, (address) => `held:${pictures.push(address) - 1}`);

  if (short.length > LONGEST || short.split(/[*_[\]>`$|\\\n-]/).length > MOST_MARKS) {
    const children = [{ type: "code" as const, value: short }];
    return { tree: { type: "root", children }, formulas, picture };
  }

  // Taken out first, so that a bar in a formula does not end a table's cell.
  const marked = short.replace(MATHS, (whole, _ticks, round, square, double, single, spaced) => {
    const tex: string | undefined = round ?? square ?? double ?? single ?? spaced;
    if (tex === undefined) return whole === "$" ? "\\$" : whole;
    const place = formulas.push({ tex, isDisplayed: (square ?? double) !== undefined }) - 1;
    // The joiner keeps two formulas that touch from reading as one.
    return `$${place}$\u2060`;
  });
  const tree = fromMarkdown(marked, {
    extensions: [math(), gfmTable(), { disable: { null: inline ? [...UNUSED, ...FLOW] : UNUSED } }],
    mdastExtensions: [mathFromMarkdown(), gfmTableFromMarkdown()],
  });
  return { tree, formulas, picture };
}

export function isSafeLink(url: string): boolean {
  return /^(https?:\/\/|mailto:)/i.test(url);
}
