import { pick, randomBelow, type Random } from "#maths/random.ts";
import type { Sample } from "./target.ts";

const REMARKS = [
  "two swapped",
  "my answer",
  "last row",
  "from week 3",
  "2 to go",
  "see page 12",
  "blank here",
  "Sam's",
  "a bad case",
  "ok",
];
const MARKS = [
  " # …",
  "  #…",
  " // …",
  " % …",
  " /* … */",
  "   <- …",
  " (…)",
  " …",
  "\t…",
  " -- …",
  ", …",
];
const LABELS = [
  "Start: ",
  "Answer: ",
  "p = ",
  "last row ",
  "then ",
  "Q2) ",
  "Moves: ",
  "and finally, ",
];

function annotatedLine(line: string, random: Random): string {
  const remark = pick(MARKS, random).replace("…", pick(REMARKS, random));
  const label = pick(LABELS, random);
  return pick([line + remark, line + remark, label + line, label + line + remark], random);
}

/** The same problem among words: comments after lines, labels before them, and lines of their own. */
export function annotated({ text, meaning }: Sample, random: Random): Sample {
  const lines = text.split("\n");
  // The first and last lines are the ones that a reader might take for titles.
  const chosen = pick(
    [0, lines.length - 1, lines.length - 1, randomBelow(lines.length, random), -1],
    random,
  );
  const body = lines.map((line, index) =>
    chosen < 0 || index === chosen ? annotatedLine(line, random) : line,
  );
  const own = (): string[] =>
    random() < 0.2 ? [pick(["# ", "// ", ""], random) + pick(REMARKS, random)] : [];
  return { text: [...own(), ...body, ...own()].join("\n"), meaning };
}
