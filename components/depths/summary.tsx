import type { VNode } from "preact";
import { depthTable } from "#maths/search/depth-table.ts";
import { rich } from "#ui/rich.tsx";
import { formatNumber } from "#words/format.ts";
import { t } from "#words/message.ts";
import { formatMean, type Found, type Series, type Subject } from "./series.ts";

function figureFor({ heading, name }: Subject, figure: string): string {
  return t("{figure} ({table})", { figure, table: heading ?? name });
}

/** What finished searches found, for a `Verdict`. It does not wait for the bars to grow. */
export function Summary({ found }: { found: readonly Found[] }): VNode {
  if (found.length > 1) {
    const means = found.map(({ subject, counts }) =>
      figureFor(subject, formatMean(depthTable(counts).mean)),
    );
    return rich("The mean depth is {means}.", { means });
  }
  const { subject, counts } = found[0]!;
  const { total, mean } = depthTable(counts);
  return rich(
    "<b>{noun, select, board {{total, plural, one {# board} other {# boards}}} other {{total, plural, one {# position} other {# positions}}}}</b> in all. On average they take <b>{mean}</b> {measure, select, make {moves to make} reach {moves to reach} turns {turns to solve} other {moves to solve}}, and the {hardest, plural, =1 {farthest takes} other {# farthest take}} <b>{depth}</b>.",
    {
      noun: subject.noun,
      measure: subject.measure,
      total,
      mean: formatMean(mean),
      hardest: counts.at(-1)!,
      depth: counts.length - 1,
    },
  );
}

/** What the latest step of a replay did, for a `Verdict`. */
export function ReplayStep({ all }: { all: readonly Series[] }): VNode {
  const depth = Math.max(...all.map(({ counts }) => counts.length)) - 1;
  if (all.length > 1) {
    const news = all.map(({ subject, counts }) =>
      figureFor(subject, formatNumber(counts[depth] ?? 0)),
    );
    return rich("<b>Depth {depth}.</b> New positions: {news}.", { depth, news });
  }
  const { subject, counts, total, complete } = all[0]!;
  const { noun, measure, backwards } = subject;
  if (depth === 0) {
    return rich(
      "<b>Depth 0.</b> The search starts from the {noun, select, board {{total, plural, one {# board that takes} other {# boards that take}}} other {{total, plural, one {# position that takes} other {# positions that take}}}} no {measure, select, make {moves to make} reach {moves to reach} turns {turns to solve} other {moves to solve}}.",
      { noun, measure, total },
    );
  }
  return rich(
    "<b>Depth {depth}.</b> {step, select, back {One move backwards} turn {One turn} other {One move}} from the {noun, select, board {{before, plural, one {# board} other {# boards}}} other {{before, plural, one {# position} other {# positions}}}} at depth {previous} finds <b>{count, number}</b> not seen before. {complete, select, true {That makes {total, number} in all: another step finds nothing new.} other {That makes {total, number} so far.}}",
    {
      depth,
      step: backwards ? "back" : measure === "turns" ? "turn" : "move",
      noun,
      before: counts[depth - 1]!,
      previous: depth - 1,
      count: counts[depth]!,
      total,
      complete,
    },
  );
}
