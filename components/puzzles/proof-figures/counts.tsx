import type { VNode } from "preact";
import { parityOf } from "#maths/permutation/permutation.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import css from "./proof-figures.css?inline";

interface CountsProps {
  /** Each name with its number. Those without a number are left out. */
  counts: readonly (readonly [name: string, count: number | undefined])[];
}

/** A few numbers whose parity matters. */
export function Counts({ counts }: CountsProps): VNode {
  useStyles(css);
  return (
    <dl class="counts">
      {counts.map(
        ([name, count]) =>
          count !== undefined && (
            <div key={name} data-parity={parityOf(count)}>
              <dt>{name}</dt>
              <dd>
                <b class="big">{count}</b> {parityOf(count) === "even" ? t("even") : t("odd")}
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
