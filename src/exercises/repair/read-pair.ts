import { readPermutation } from "#readers/permutation/read.ts";
import type { Board } from "#maths/sliding/board.ts";
import { cleanText } from "#readers/text/clean.ts";
import { refuse } from "#readers/text/input-error.ts";
import type { Pair } from "./problems.ts";

/** Reads "3 7", "(3 7)", "3 and the blank" or "swap 3 with 7", by making a cycle of it. */
export function readPair(text: string, board: Board): Pair {
  const names = cleanText(text)
    .replace(
      /(?<=\d) ?- ?(?=\d)|<->|\b(switch|swap|and|with|the|tiles?)\b|[()[\]{}&↔;\n]|\.\s*$/gi,
      " ",
    )
    .trim();
  const advice = "Name two different tiles with a space between them, such as 1 2. The blank is 0.";
  if (!/[\s,>→]/.test(names)) refuse(advice);
  const { factors } = readPermutation(`(${names})`, { cells: board.tiles.length });
  const cycle = factors[0]?.cycle;
  return factors.length === 1 && cycle?.length === 2 ? [cycle[0]!, cycle[1]!] : refuse(advice);
}
