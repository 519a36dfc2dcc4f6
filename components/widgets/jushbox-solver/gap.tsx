import type { VNode } from "preact";
import { t } from "#words/message.ts";

interface GapProps {
  /** The first lower bound, where the line begins. */
  from: number;
  lowerBound: number;
  best: number;
}

const MOST_MARKS = 16;

/** The lengths that a solution might have: those ruled out, those in doubt, and the best found. */
export function Gap({ from, lowerBound, best }: GapProps): VNode {
  const marks = [];
  for (let length = from; length <= Math.min(best, from + 2 * MOST_MARKS); length += 2) {
    const state = length < lowerBound ? "out" : length < best ? "open" : "found";
    marks.push(
      <span key={length} data-state={state}>
        {length}
      </span>,
    );
  }
  const label =
    lowerBound < best
      ? t(
          "Lengths below {lowerBound} are ruled out, {lowerBound} to {last} are in doubt, and {best} has been found.",
          { lowerBound, last: best - 2, best },
        )
      : t("Lengths below {lowerBound} are ruled out, and {best} has been found.", {
          lowerBound,
          best,
        });
  return (
    <div class="jb-gap" role="img" aria-label={label}>
      {marks}
      {best > from + 2 * MOST_MARKS && (
        <>
          …<span data-state="found">{best}</span>
        </>
      )}
    </div>
  );
}
