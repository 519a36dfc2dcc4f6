import { readPermutation } from "#readers/permutation/read.ts";
import type { Board } from "#maths/sliding/board.ts";
import { cleanText } from "#readers/text/clean.ts";
import { faults } from "#readers/text/input-error.ts";
import { msg } from "#words/message.ts";
import type { Pair } from "./problems.ts";

const fault = faults({
  "not-a-pair": msg(
    "Name two different tiles with a space between them, such as 1 2. The blank is 0.",
  ),
});

/** Reads "3 7", "(3 7)", "3 and the blank" or "swap 3 with 7", by making a cycle of it. */
export function readPair(text: string, board: Board): Pair {
  const names = cleanText(text)
    .replace(
      /(?<=\d) ?- ?(?=\d)|<->|\b(switch|swap|and|with|the|tiles?)\b|[()[\]{}&↔;\n]|\.\s*$/gi,
      " ",
    )
    .trim();
  if (!/[\s,>→]/.test(names)) throw fault("not-a-pair");
  const { factors } = readPermutation(`(${names})`, { cells: board.tiles.length });
  const cycle = factors[0]?.cycle;
  if (factors.length !== 1 || cycle?.length !== 2) throw fault("not-a-pair");
  return [cycle[0]!, cycle[1]!];
}
