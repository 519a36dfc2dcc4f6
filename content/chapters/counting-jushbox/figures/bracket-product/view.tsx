import type { VNode } from "preact";
import { generatingFunction } from "#maths/counting/polynomial.ts";
import { countArrangements, equalCapacities } from "#maths/counting/stack-table.ts";
import { CAPACITY } from "#maths/jushbox/box.ts";
import { Expanded, Power } from "#puzzles/counting/polynomial.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { Bars } from "./bars.tsx";

export const STACKS = 9;
const PIECES = 27;

export function BracketProductView({ value: brackets }: { value: number }): VNode {
  const { set, answerHidden } = useWidget();
  const capacities = equalCapacities(brackets, CAPACITY);
  const product = generatingFunction(capacities);
  const coefficient = product[PIECES];
  const power = <Power of={PIECES} />;

  return (
    <div class="column">
      <Stepper
        unit="Bracket"
        step={brackets}
        last={STACKS}
        pace={1400}
        onStep={(step) => set({ brackets: step })}
      />
      <Verdict open={coefficient === undefined}>
        {coefficient === undefined
          ? rich(
              "There is no {power} yet: these stacks have room for only {room, plural, one {# piece} other {# pieces}}.",
              { power, room: product.length - 1 },
            )
          : rich(
              "The coefficient of {power} is <b>{coefficient, number}</b>. The last-stack rule gives N({pieces}, {brackets}) = {count, number}.",
              {
                power,
                coefficient,
                pieces: PIECES,
                brackets,
                count: countArrangements(PIECES, capacities),
              },
            )}
      </Verdict>
      <div class="picture">
        <Bars polynomial={product} degree={STACKS * CAPACITY} lit={PIECES} />
        <p>
          <b>
            (<Expanded polynomial={generatingFunction([CAPACITY])} />)
            <span class="spoken"> {t("to the power")} </span>
            <sup>{brackets}</sup> =
          </b>
        </p>
        {!(answerHidden && coefficient) && (
          <p class="product-terms scrolls" role="group" tabIndex={0} aria-label={t("The terms")}>
            <Expanded polynomial={product} lit={PIECES} />
          </p>
        )}
      </div>
    </div>
  );
}
