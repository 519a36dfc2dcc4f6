import type { VNode } from "preact";
import type { Solution } from "#maths/jushbox/first-solution.ts";
import type { Stage } from "#maths/jushbox/search/proof.ts";
import { plural } from "#words/format.ts";

const SOURCES: Record<Solution["foundBy"], string> = {
  record: "The solution is a stored record, replayed here to check it.",
  method: "The solution comes from the stack-by-stack method.",
  "beam search": "A beam search found the solution just now.",
  "bounded search": "The bounded search found the solution just now.",
};

function reason(stage: Stage): string {
  if (stage.kind === "matching") return "The trips of the unsettled pieces add up to that.";
  if (stage.kind === "search") {
    return `A search through ${plural(stage.positions, "position")} found no solution in ${stage.limit}.`;
  }
  const [one, other] = stage.waste;
  const evened = stage.forced + one + other < stage.bound ? " Parity adds one more." : "";
  return `The colours are forced to make ${plural(stage.forced, "move")}, and the stacks along two opposite sides must waste ${one} and ${other} more.${evened}`;
}

/** Where the solution came from, and each argument that raised the lower bound. */
export function Argument({ solution }: { solution: Solution }): VNode {
  const { stages, foundBy, proofIsStored } = solution;
  const raising = stages.filter((stage, at) =>
    stages.slice(0, at).every(({ bound }) => bound < stage.bound),
  );
  return (
    <div class="jb-argument">
      <p class="note">
        {SOURCES[foundBy]}{" "}
        {proofIsStored
          ? "The proof is stored too, and was not run here:"
          : "The bound is worked out live:"}
      </p>
      <ol>
        {raising.map((stage) => (
          <li key={stage.bound}>
            <b>At least {stage.bound}.</b> {reason(stage)}
          </li>
        ))}
      </ol>
    </div>
  );
}
