import type { VNode } from "preact";
import { depthTable } from "#maths/search/depth-table.ts";
import { formatNumber, listInWords, plural } from "#words/format.ts";
import { Verdict } from "#ui/verdict.tsx";
import { formatMean, type Found, type Series } from "./series.ts";

/** What finished searches found. It does not wait for the bars, so it is announced just once. */
export function Summary({ found }: { found: readonly Found[] }): VNode {
  if (found.length > 1) {
    const means = found.map(
      ({ puzzle, counts }) =>
        `${formatMean(depthTable(counts).mean)} for ${puzzle.heading.toLowerCase()}`,
    );
    return <Verdict>The mean number of moves is {listInWords(means)}.</Verdict>;
  }
  const { puzzle, counts } = found[0]!;
  const { total, mean } = depthTable(counts);
  const hardest = counts.at(-1)!;
  return (
    <Verdict>
      <strong>{plural(total, puzzle.noun)}</strong> in all. On average they take{" "}
      <strong>{formatMean(mean)}</strong> moves {puzzle.measure}, and the{" "}
      {hardest === 1 ? "farthest takes" : `${formatNumber(hardest)} farthest take`}{" "}
      <strong>{counts.length - 1}</strong>.
    </Verdict>
  );
}

/** What the latest step of a replay did. */
export function ReplayStep({ all }: { all: readonly Series[] }): VNode {
  const depth = Math.max(...all.map(({ counts }) => counts.length)) - 1;
  if (all.length > 1) {
    const news = all.map(
      ({ puzzle, counts }) =>
        `${formatNumber(counts[depth] ?? 0)} for ${puzzle.heading.toLowerCase()}`,
    );
    return (
      <Verdict open>
        <strong>Depth {depth}.</strong> New positions: {listInWords(news)}.
      </Verdict>
    );
  }
  const { puzzle, counts, total, complete } = all[0]!;
  const { noun, name } = puzzle;
  const direction = name === "bognar-solving" ? "backwards " : "";
  return (
    <Verdict open>
      <strong>Depth {depth}.</strong>{" "}
      {depth === 0 ? (
        `The search starts from the ${plural(total, noun)} that ${total === 1 ? "takes" : "take"} no moves ${puzzle.measure}.`
      ) : (
        <>
          One move {direction}from the {plural(counts[depth - 1]!, noun)} at depth {depth - 1} finds{" "}
          <strong>{formatNumber(counts[depth]!)}</strong> not seen before. That makes{" "}
          {formatNumber(total)}
          {complete ? " in all: another move finds nothing new." : " so far."}
        </>
      )}
    </Verdict>
  );
}
