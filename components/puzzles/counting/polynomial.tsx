import { Fragment, type VNode } from "preact";
import type { Polynomial } from "#maths/counting/polynomial.ts";
import { formatNumber } from "#words/format.ts";
import { t } from "#words/message.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./polynomial.css?inline";

/** A power of x, as it is usually written: 1, x, x². */
export function Power({ of }: { of: number }): VNode {
  useStyles(css);
  if (of === 0) return <>1</>;
  return (
    <span class="power">
      <i>x</i>
      {of > 1 && (
        <>
          <span class="spoken"> {t("to the power")} </span>
          <sup>{of}</sup>
        </>
      )}
    </span>
  );
}

/** A polynomial with no negative coefficients, written out with the term of power `lit` marked. */
export function Expanded({ polynomial, lit }: { polynomial: Polynomial; lit?: number }): VNode {
  useStyles(css);
  return (
    <span class="polynomial">
      {polynomial.map((coefficient, power) => {
        const Term = power === lit ? "mark" : "span";
        return (
          <Fragment key={power}>
            {power > 0 && " +\u00a0"}
            <Term>
              {(coefficient !== 1n || power === 0) && formatNumber(coefficient)}
              {power > 0 && <Power of={power} />}
            </Term>
          </Fragment>
        );
      })}
    </span>
  );
}
