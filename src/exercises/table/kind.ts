import { formatNumber } from "#words/format.ts";
import type { Kind } from "../kind.ts";
import { diagnose, marker, readCount, right, type Read, type Slip } from "../marking.ts";
import type { Field, Mark, Question } from "../question.ts";
import { makers, type Entry, type Gap, type TableProblem } from "./problems.ts";
import { slipsOf, termsOf, valueOf } from "./sums.ts";

function nameOf({ pieces, stacks }: Entry): string {
  return `N(${pieces}, ${stacks})`;
}

function fieldOf(gap: Gap): Field {
  return { name: `${gap.pieces},${gap.stacks}`, label: nameOf(gap), type: "gap" };
}

function explain(capacity: number, gap: Gap): string {
  const write = (entry: Entry): string => formatNumber(valueOf(capacity, entry));
  if (!gap.from)
    return `${nameOf(gap)} = ${termsOf(capacity, gap).map(write).join(" + ")} = ${write(gap)}.`;
  const others = termsOf(capacity, gap.from).filter((term) => term.pieces !== gap.pieces);
  return `${nameOf(gap)} is one of the entries that add up to ${nameOf(gap.from)}, so it is ${write(gap.from)} − (${others.map(write).join(" + ")}) = ${write(gap)}.`;
}

function pointTo(capacity: number, gap: Gap): string {
  const terms = termsOf(capacity, gap.from ?? gap);
  const run = `${nameOf(terms[0]!)} down to ${nameOf(terms.at(-1)!)}`;
  return gap.from
    ? `The entries from ${run} add up to ${nameOf(gap.from)}, and ${nameOf(gap)} is among them.`
    : `For ${nameOf(gap)}, add the entries from ${run}.`;
}

function judge({ capacity, gaps }: TableProblem, read: Read): Mark {
  const given = gaps.map((gap) => read(fieldOf(gap), readCount));
  const first = gaps.findIndex((gap, index) => given[index] !== valueOf(capacity, gap));
  const gap = gaps[first];
  if (!gap)
    return right(
      `Each entry adds one case for each size of the last stack, from 0 to ${capacity}.`,
    );
  const slips = slipsOf(capacity, gap).map(([mistake, value, feedback]): Slip<number> => [
    mistake,
    value,
    `Look again at ${nameOf(gap)}. ${feedback}`,
  ]);
  return diagnose(
    fieldOf(gap),
    given[first]!,
    slips,
    `${nameOf(gap)} is not right yet. ${pointTo(capacity, gap)}`,
  );
}

function pose(problem: TableProblem): Question {
  const { capacity, pieces, stacks, gaps } = problem;
  const last = gaps.at(-1)!;
  const cell = (entry: Entry): number | string =>
    gaps.some((gap) => nameOf(gap) === nameOf(entry))
      ? fieldOf(entry).name
      : valueOf(capacity, entry);
  return {
    prompt: `N(p, s) counts the ways to put p identical pieces into s stacks that hold at most ${capacity} each. Fill the gaps${pieces[0] === 0 ? "" : " in this scrap of the table"}.`,
    picture: {
      type: "table",
      pieces,
      stacks,
      cells: pieces.map((p) => stacks.map((s) => cell({ pieces: p, stacks: s }))),
    },
    fields: gaps.map(fieldOf),
    answers: Object.fromEntries(
      gaps.map((gap) => [fieldOf(gap).name, String(valueOf(capacity, gap))]),
    ),
    key: `${gaps.map((gap) => `${nameOf(gap)} = ${formatNumber(valueOf(capacity, gap))}`).join("; ")}.`,
    hints: [
      "How many pieces could the last stack hold? Whatever is left must go into the other stacks.",
      `The last stack holds 0 to ${capacity} pieces. So each entry is the sum of the entry to its left and the ${capacity} above that one, as far as there are any.`,
      pointTo(capacity, gaps[0]!),
    ],
    solution: {
      steps: gaps.map((gap) => explain(capacity, gap)),
      demonstration: {
        widget: "stacks",
        attributes: {
          pieces: String(last.pieces),
          stacks: String(last.stacks),
          capacity: String(capacity),
        },
        caption: `Here is the table as far as ${nameOf(last)}.`,
      },
    },
    mark: marker((read) => judge(problem, read)),
  };
}

export default { makers, pose } satisfies Kind<TableProblem>;
