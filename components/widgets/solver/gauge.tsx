import type { VNode } from "preact";
import type { Solution } from "#maths/sliding/solve/solution.ts";
import { formatNumber } from "#words/format.ts";

interface GaugeProps {
  solution: Solution;
  /** The length of the first solution, which fixes the scale. */
  longest: number;
}

/** Solution lengths along a line: ruled out on the left, reached on the right, open in between. */
export function Gauge({ solution: { lowerBound, moves }, longest }: GaugeProps): VNode {
  const share = (length: number): string => `${(100 * length) / (1.15 * longest)}%`;
  return (
    <div class="solver-gauge">
      <div aria-hidden="true">
        <i class="solver-ruled-out" style={{ width: share(lowerBound) }} />
        <i class="solver-reached" style={{ left: share(moves.length) }} />
      </div>
      <p class="note">
        <span>
          At least <b>{formatNumber(lowerBound)}</b> needed
        </span>{" "}
        <span>
          <b>{formatNumber(moves.length)}</b> will do
        </span>
      </p>
    </div>
  );
}
