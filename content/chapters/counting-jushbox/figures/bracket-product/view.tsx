import type { VNode } from "preact";
import { generatingFunction } from "#maths/counting/polynomial.ts";
import { countArrangements, equalCapacities } from "#maths/counting/stack-table.ts";
import { CAPACITY } from "#maths/jushbox/box.ts";
import { formatNumber } from "#words/format.ts";
import { Expanded, Power } from "#puzzles/counting/polynomial.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { Bars } from "./bars.tsx";

export const STACKS = 9;
const PIECES = 27;

export function BracketProductView({ value: brackets }: { value: number }): VNode {
  const { set } = useWidget();
  const capacities = equalCapacities(brackets, CAPACITY);
  const product = generatingFunction(capacities);
  const coefficient = product[PIECES];

  return (
    <div class="column">
      <Stepper
        unit="Bracket"
        step={brackets}
        last={STACKS}
        pace={1400}
        onStep={(step) => set({ brackets: step })}
      />
      <div class="picture">
        <Bars polynomial={product} degree={STACKS * CAPACITY} lit={PIECES} />
        <p>
          <b>
            (<Expanded polynomial={generatingFunction([CAPACITY])} />)
            <span class="spoken"> to the power </span>
            <sup>{brackets}</sup> =
          </b>
        </p>
        <p>
          <Expanded polynomial={product} lit={PIECES} />
        </p>
      </div>
      <Verdict open>
        {coefficient === undefined ? (
          <>
            There is no <Power of={PIECES} /> yet: these stacks have room for only{" "}
            {product.length - 1} pieces.
          </>
        ) : (
          <>
            The coefficient of <Power of={PIECES} /> is <strong>{formatNumber(coefficient)}</strong>
            . The table has N({PIECES}, {brackets}) ={" "}
            {formatNumber(countArrangements(PIECES, capacities))}.
          </>
        )}
      </Verdict>
    </div>
  );
}
