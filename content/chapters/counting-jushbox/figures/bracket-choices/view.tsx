import { Fragment, type VNode } from "preact";
import { generatingFunction } from "#maths/counting/polynomial.ts";
import { range, sum } from "#maths/lists.ts";
import { Button } from "#ui/button.tsx";
import { Heights } from "#puzzles/counting/heights.tsx";
import { Expanded, Power } from "#puzzles/counting/polynomial.tsx";
import { Verdict, Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t, msg, say } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import css from "./styles.css?inline";

export const STACKS = ["left", "middle", "right"] as const;
export const CAPACITY = 3;
const CAPACITIES = STACKS.map(() => CAPACITY);
const NAMES = [msg("Left stack"), msg("Middle stack"), msg("Right stack")];
const PRODUCT = generatingFunction(CAPACITIES);

export function BracketChoicesView({ value: heights }: { value: number[] }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const pieces = sum(heights);

  return (
    <div class="column">
      <div class="choices-picture picture">
        <div class="choices-brackets">
          {STACKS.map((name, stack) => (
            <div
              key={name}
              role="group"
              aria-label={t(
                "Bracket for the {name, select, left {left} middle {middle} other {right}} stack",
                { name },
              )}
            >
              <span class="label">{say(NAMES[stack]!)}</span>
              <span aria-hidden="true" class="choices-bracket">
                (
              </span>
              {range(CAPACITY + 1).map((power) => (
                <Fragment key={power}>
                  {power > 0 && <span aria-hidden="true">+</span>}
                  <Button
                    aria-pressed={power === heights[stack]}
                    onClick={() => set({ [name]: power })}
                  >
                    <Power of={power} />
                  </Button>
                </Fragment>
              ))}
              <span aria-hidden="true" class="choices-bracket">
                )
              </span>
            </div>
          ))}
        </div>
        <div class="choices-stacks">
          <Heights heights={heights} capacities={CAPACITIES} />
        </div>
      </div>
      <Answer>
        <p class="centred">
          <span class="label">{t("The three brackets multiplied out")}</span>
          <br />
          <Expanded polynomial={PRODUCT} lit={pieces} />
        </p>
      </Answer>
      <Verdict>
        {heights.map((power, stack) => (
          <Fragment key={stack}>
            {stack > 0 && " × "}
            <Power of={power} />
          </Fragment>
        ))}{" "}
        = <Power of={pieces} />.{" "}
        {rich(
          "{ways, plural, one {There is <b># way</b>} other {There are <b># ways</b>}} to make that, one for each arrangement of {pieces, plural, one {# piece} other {# pieces}}.",
          { ways: Number(PRODUCT[pieces]), pieces },
        )}
      </Verdict>
    </div>
  );
}
