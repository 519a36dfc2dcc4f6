import type { VNode } from "preact";
import { range, sum } from "#maths/lists.ts";
import { formatNumber } from "#words/format.ts";
import { Heights } from "#puzzles/counting/heights.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
import { CAPACITIES, PIECES, sieve, STEPS } from "./sieve.ts";
import css from "./styles.css?inline";

const touchedAt = (step: number): number => sieve(step).filter(({ touched }) => touched).length;

function remark(step: number, total: number): VNode {
  if (step === 0)
    return rich("Count every sharing once, however high it goes: <b>{total}</b>.", { total });
  const stacks = STEPS[step]!.map((stack) => stack + 1);
  const corrections = range(step, 1).map(
    (each) => `${STEPS[each]!.length === 1 ? "−" : "+"} ${touchedAt(each)}`,
  );
  const values = {
    stacks,
    sum: [touchedAt(0), ...corrections].join(" "),
    total: formatNumber(total),
  };
  return stacks.length === 1
    ? rich("Take away those in which stack {stacks} overflows: {sum} = <b>{total}</b>.", values)
    : rich(
        "Put back the one in which stacks {stacks} both overflow: {sum} = <b>{total}</b>.",
        values,
      );
}

export function SieveView({ value: step }: { value: number }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const sharings = sieve(step);
  const total = sum(sharings.map(({ times }) => times));

  return (
    <div class="sieve-split">
      <div class="column">
        {" "}
        <Stepper
          step={step}
          last={STEPS.length - 1}
          pace={2200}
          onStep={(to) => set({ step: to })}
        />
        <Verdict open>{remark(step, total)}</Verdict>
      </div>
      <div class="sieve picture">
        {sharings.map(({ heights, times, touched }) => (
          <div
            key={`${heights}`}
            style={{
              "--down": PIECES + 1 - heights[1]!,
              "--across": 1 + heights[1]! + 2 * heights[2]!,
            }}
            data-times={times}
            data-touched={(step > 0 && touched) || undefined}
          >
            <Heights heights={heights} capacities={CAPACITIES} room={PIECES} />
            <b>
              <span class="spoken">{t("Times counted:")} </span>
              {formatNumber(times)}
            </b>
          </div>
        ))}
      </div>
    </div>
  );
}
