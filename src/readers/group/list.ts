/** What programs and textbooks put round a list of generators. */
const WRAPPER = /^(?:(?:permutation)?group ?[([]|[<⟨〈[{])/i;
/** A name for the whole list, and not for its first move. */
const LIST_NAME =
  /^(?:(?:generators|moves) ?:?[:=]\s*|\p{L}\w{0,20} ?:?= ?(?=[<⟨〈]|(?:permutation)?group|[[{]\s*[([][^=]*$))/iu;
/** One point's image, which is only a part of a move. */
const IMAGE = /(^|[=:,] ?)\d+ ?(\|?-+>|=>|[→↦:]) ?\d+$/;
const CLOSERS: Readonly<Record<string, RegExp>> = {
  "(": /\)/,
  "[": /]/,
  "{": /}/,
  "<": />/,
  "⟨": /⟩/,
  "〈": /〉/,
};

/** Parts a text at the separators that stand outside all brackets. */
function split(text: string, separators: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at]!;
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
    else if (depth === 0 && separators.includes(character)) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  const moves: string[] = [];
  for (const part of [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean)) {
    const goesOn = IMAGE.exec(part)?.index === 0 && IMAGE.test(moves.at(-1)?.slice(-30) ?? "");
    moves.push(goesOn ? `${moves.pop()}, ${part}` : part);
  }
  return moves;
}

function isBalanced(text: string): boolean {
  let depth = 0;
  for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
    if ((depth += "([{".includes(bracket) ? 1 : -1) < 0) return false;
  }
  return depth === 0;
}

/** The inside of one wrapper that holds the whole text, and holds permutations and not points. */
function inside(text: string): string | undefined {
  const [opener] = WRAPPER.exec(text) ?? [];
  if (!opener || !CLOSERS[opener.at(-1)!]!.test(text.at(-1)!)) return undefined;
  const inner = text.slice(opener.length, -1).trim();
  return isBalanced(inner) && /^[([{\p{L}]/u.test(inner) ? inner : undefined;
}

/** The text of each move, from a plain list or from `Group([…])`, `⟨…⟩` and their like. */
export function itemsIn(text: string): string[] {
  const unnamed = text.replace(LIST_NAME, "").replace(/(?<=[)\]]) and (?=\p{L}\w* ?:?=)/gu, ", ");
  const inner = inside(unnamed);
  if (inner === undefined) return split(unnamed, ",;\n");
  const listed = (/^\p{L}/u.test(unnamed) && inside(inner)) || inner;
  // Programs break long lines wherever they like, so there only commas count.
  const items = split(listed, ",;");
  return items.length > 1 || /^\p{L}/u.test(unnamed) ? items : split(listed, "\n");
}
