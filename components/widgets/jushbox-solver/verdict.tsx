import type { VNode } from "preact";
import { isShortest, type Solution } from "#maths/jushbox/first-solution.ts";
import { plural } from "#words/format.ts";
import { Verdict } from "#ui/verdict.tsx";

export function SolverVerdict({
  solution,
  working,
}: {
  solution?: Solution;
  working: boolean;
}): VNode {
  if (!solution)
    return (
      <Verdict open>
        {working ? "Looking for a solution…" : "No solution was found before the search stopped."}
      </Verdict>
    );
  const { moves, lowerBound, proofIsStored, gaveUp } = solution;
  if (!moves) {
    return (
      <Verdict tone="bad">
        Impossible. There is too little room for any moves to reach this goal.
      </Verdict>
    );
  }
  if (moves.length === 0) return <Verdict tone="good">The box is already at its goal.</Verdict>;
  const length = plural(moves.length, "move");
  if (isShortest(solution)) {
    return (
      <Verdict tone="good">
        {length} is the shortest, {proofIsStored ? "by a stored proof" : "proved just now"}.
      </Verdict>
    );
  }
  if (working)
    return (
      <Verdict>
        {length} so far. No solution has fewer than {lowerBound}.
      </Verdict>
    );
  return (
    <Verdict>
      {length}, not proved shortest: it might be done in as few as {lowerBound}.
      {gaveUp && ` The search reached its ${gaveUp} limit.`}
    </Verdict>
  );
}
