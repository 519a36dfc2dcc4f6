import type { VNode } from "preact";
import { Power } from "#puzzles/counting/polynomial.tsx";
import { useStyles } from "#runtime/styles.ts";
import css from "./styles.css?inline";

const LABEL_GAP = 9;

interface BarsProps {
  polynomial: readonly bigint[];
  /** The last power that there is room for. */
  degree: number;
  lit: number;
}

/** The coefficients as bars, scaled to the tallest. The polynomial beside it is its spoken form. */
export function Bars({ polynomial, degree, lit }: BarsProps): VNode {
  useStyles(css);
  const tallest = Math.max(...polynomial.map(Number));
  return (
    <div class="product-bars" aria-hidden="true">
      {Array.from({ length: degree + 1 }, (_, power) => (
        <div
          data-lit={power === lit || undefined}
          data-present={power < polynomial.length || undefined}
          style={{ height: `${(100 * Number(polynomial[power] ?? 0)) / tallest}%` }}
        >
          {power > 0 && power < degree && power % LABEL_GAP === 0 && (
            <span>
              <Power of={power} />
            </span>
          )}
        </div>
      ))}
    </div>
  );
}
