import { cleanText } from "#readers/text/clean.ts";
import { faultAt } from "../faults.ts";
import { LIMITS } from "../limits.ts";

/** What the parser takes at once: one line, with any that carry it on. */
export interface Statement {
  readonly line: number;
  readonly text: string;
}

const SIGNS: readonly (readonly [RegExp, string])[] = [
  [/\*\*/g, "^"],
  [/[×·⋅∙∗]|\\times|\\cdot/g, "*"],
  [/[÷⁄∕]/g, "/"],
  [/≤/g, "<="],
  [/≥/g, ">="],
  [/!==/g, "! =="],
  [/≠/g, " !="],
  [/∈/g, " in "],
  [/…|\.\.\./g, ".."],
  [/\^\s*\{([^{}]*)\}/g, "^($1)"],
  [/;\s*$/, ""],
];

/** Signs as books, phones and word processors write them, in the parser's spelling. */
function respell(code: string): string {
  const raised = code.replace(
    /[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱᵏᵐ]+/g,
    (run) => `^(${cleanText(run.normalize("NFKC"))})`,
  );
  return SIGNS.reduce((text, [sign, plain]) => text.replace(sign, plain), raised);
}

/** Drops the comment, and leaves alone what is in quotation marks. */
function tidy(line: string): string {
  return line
    .replace(/[“”„«»]/g, '"')
    .replace(/("[^"]*")|#.*|[^"#]+/g, (part, quoted) =>
      quoted ? part : part[0] === "#" ? "" : respell(part),
    )
    .trim();
}

function bracketsOpened(line: string): number {
  const code = line.replace(/"[^"]*"/g, "");
  return code.replace(/[^([]/g, "").length - code.replace(/[^)\]]/g, "").length;
}

const ENDS_OPEN = /([-+*/^=<>,]|\b(then|else|and|or|in|mod))$/;
const CARRIES_ON = /^(then|else|for|and|or)\b/;

/** A line runs on while a bracket is open, after a sign, and before a word such as `else`. */
export function statementsIn(source: string): Statement[] {
  const { length } = source;
  if (length > LIMITS.characters)
    throw faultAt(1, "too-long", { length, limit: LIMITS.characters });
  const lines = cleanText(source).split("\n").map(tidy);
  const statements: Statement[] = [];
  for (let first = 0, last = 0; first < lines.length; first = ++last) {
    if (!lines[first]) continue;
    let open = bracketsOpened(lines[first]!);
    while (last + 1 < lines.length) {
      if (open <= 0 && !ENDS_OPEN.test(lines[last]!) && !CARRIES_ON.test(lines[last + 1]!)) break;
      open += bracketsOpened(lines[++last]!);
    }
    statements.push({ line: first + 1, text: lines.slice(first, last + 1).join("\n") });
  }
  return statements;
}

export function lineAt({ line, text }: Statement, place: number): number {
  return line + text.slice(0, place).split("\n").length - 1;
}
