import type { VNode } from "preact";
import { parityOf } from "#maths/permutation/permutation.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./proof-figures.css?inline";

/** "even" or "odd", in its colour. */
export function ParityWord({ of }: { of: number }): VNode {
  return <span class={parityOf(of)}>{parityOf(of)}</span>;
}

interface CountsProps {
  /** Each number with its name. Those that are undefined are left out. */
  counts: Readonly<Record<string, number | undefined>>;
}

/** A few numbers whose parity matters. */
export function Counts({ counts }: CountsProps): VNode {
  useStyles(css);
  return (
    <dl class="counts">
      {Object.entries(counts).map(
        ([name, count]) =>
          count !== undefined && (
            <div key={name} data-parity={parityOf(count)}>
              <dt>{name}</dt>
              <dd>
                <b class="big">{count}</b> {parityOf(count)}
              </dd>
            </div>
          ),
      )}
    </dl>
  );
}

/** How many of a number's values a `Trail` has room for. */
export const TRAIL_LENGTH = 8;

/** The latest values of a number. Even ones are round and odd ones square. */
export function Trail({ label, values }: { label: string; values: readonly number[] }): VNode {
  useStyles(css);
  return (
    <p class="trail">
      <span class="label">{label} </span>
      {values.map((value, index) => (
        <b key={index} data-parity={parityOf(value)}>
          {value}{" "}
        </b>
      ))}
    </p>
  );
}
