import { msg, type Words } from "#words/message.ts";
import type { Kind } from "../kind.ts";
import {
  answersFrom,
  diagnose,
  marker,
  readCount,
  right,
  type Read,
  type Slip,
} from "../marking.ts";
import type { Field, Mark, Question } from "../question.ts";
import { clauses, sentences } from "../wording.ts";
import { makers, type Entry, type Gap, type TableProblem } from "./problems.ts";
import { readTable } from "./read.ts";
import { slipsOf, termsOf, valueOf } from "./sums.ts";

function nameOf({ pieces, stacks }: Entry): string {
  return `N(${pieces}, ${stacks})`;
}

function fieldOf(gap: Gap): Field {
  return { name: `${gap.pieces},${gap.stacks}`, label: nameOf(gap), type: "gap" };
}

function explain(capacity: number, gap: Gap): Words {
  const number = (entry: Entry): Words =>
    msg("{value, number}", { value: valueOf(capacity, entry) });
  const terms = termsOf(capacity, gap.from ?? gap).filter(
    (term) => !gap.from || term.pieces !== gap.pieces,
  );
  const values = { gap: nameOf(gap), sum: clauses(terms.map(number), " + "), value: number(gap) };
  return gap.from
    ? msg(
        "{gap} is one of the entries that add up to {whole}, so it is {total} − ({sum}) = {value}.",
        { ...values, whole: nameOf(gap.from), total: number(gap.from) },
      )
    : msg("{gap} = {sum} = {value}.", values);
}

function pointTo(capacity: number, gap: Gap): Words {
  const terms = termsOf(capacity, gap.from ?? gap);
  const values = { gap: nameOf(gap), top: nameOf(terms[0]!), bottom: nameOf(terms.at(-1)!) };
  return gap.from
    ? msg("The entries from {top} down to {bottom} add up to {whole}, and {gap} is among them.", {
        ...values,
        whole: nameOf(gap.from),
      })
    : msg("For {gap}, add the entries from {top} down to {bottom}.", values);
}

function judge({ capacity, gaps }: TableProblem, read: Read): Mark {
  const given = gaps.map((gap) => read(fieldOf(gap), readCount));
  const first = gaps.findIndex((gap, index) => given[index] !== valueOf(capacity, gap));
  const gap = gaps[first];
  if (!gap)
    return right(
      msg("Each entry adds one case for each size of the last stack, from 0 to {capacity}.", {
        capacity,
      }),
    );
  const slips = slipsOf(capacity, gap).map(([mistake, value, feedback]): Slip<number> => [
    mistake,
    value,
    sentences(msg("Look again at {gap}.", { gap: nameOf(gap) }), feedback),
  ]);
  return diagnose(
    fieldOf(gap),
    given[first]!,
    slips,
    sentences(msg("{gap} is not right yet.", { gap: nameOf(gap) }), pointTo(capacity, gap)),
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
    prompt: msg(
      "N(p, s) counts the ways to put p identical pieces into s stacks that hold at most {capacity} each. Fill the {count, plural, one {gap} other {gaps}}{isWhole, select, true {} other { in this scrap of the table}}.",
      { capacity, count: gaps.length, isWhole: pieces[0] === 0 },
    ),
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
    key: clauses(
      [
        clauses(
          gaps.map((gap) =>
            msg("{gap} = {value, number}", { gap: nameOf(gap), value: valueOf(capacity, gap) }),
          ),
          "; ",
        ),
        ".",
      ],
      "",
    ),
    hints: [
      msg(
        "How many pieces could the last stack hold? Whatever is left must go into the other stacks.",
      ),
      msg(
        "The last stack holds 0 to {capacity} pieces. So each entry is the sum of the entry to its left and the {capacity} above that one, as far as there are any.",
        { capacity },
      ),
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
        caption: msg("Here is the table as far as {gap}.", { gap: nameOf(last) }),
      },
    },
    mark: marker((read) => judge(problem, read)),
    tempting: () => gaps.flatMap((gap) => answersFrom(fieldOf(gap), slipsOf(capacity, gap))),
  };
}

export default { makers, pose, read: readTable } satisfies Kind<TableProblem>;
