/** What programs and textbooks put round a list of generators. */
const WRAPPER = /^(?:(?:permutation)?group ?[([]|[<⟨〈[{])/i;
/** A name for the whole list. `a = [(1,2),(3,4)]` is one move, as Sage writes it. */
const LIST_NAME =
  /^(?:(?:generators|moves) ?:?[:=]\s*|\p{L}\w{0,20} ?:?= ?(?=[<⟨〈]|(?:permutation)?group|\{\s*[([][^=]*$)|(?:gens?|list|set) ?:?= ?(?=\[))/iu;
const IMAGE = String.raw`\d+ ?(?:\|?-+>|=>|[→↦:]) ?\d+`;
const BETWEEN_IMAGES = new RegExp(`(?<=(?:^|[=:,;\n]) ?${IMAGE} ?), ?${IMAGE} ?(?:[,;\n]|$)`, "y");
const CLOSERS: Readonly<Record<string, RegExp>> = {
  "(": /\)/,
  "[": /]/,
  "{": /}/,
  "<": />/,
  "⟨": /⟩/,
  "〈": /〉/,
};

/** The commas of `1 -> 2, 2 -> 1` stand inside one move. */
function partsImages(text: string, at: number): boolean {
  BETWEEN_IMAGES.lastIndex = at;
  return BETWEEN_IMAGES.test(text);
}

/** Parts a text at the separators that stand outside all brackets. */
function split(text: string, separators: string): string[] {
  const parts: string[] = [];
  let [depth, start] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const character = text[at]!;
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character)) depth--;
    else if (depth === 0 && separators.includes(character) && !partsImages(text, at)) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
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
