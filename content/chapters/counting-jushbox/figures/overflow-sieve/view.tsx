import type { VNode } from "preact";
import { range, sum } from "#maths/lists.ts";
import { formatNumber, listInWords } from "#words/format.ts";
import { Heights } from "#puzzles/counting/heights.tsx";
import { Stepper } from "#ui/stepper.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import { CAPACITIES, PIECES, sieve, STEPS } from "./sieve.ts";
import css from "./styles.css?inline";

const touchedAt = (step: number): number => sieve(step).filter(({ touched }) => touched).length;

function action(step: number): string {
  const stacks = STEPS[step]!.map((stack) => stack + 1);
  if (step === 0) return "Count every sharing once, however high it goes";
  return stacks.length === 1
    ? `Take away those in which stack ${stacks[0]} overflows`
    : `Put back the one in which stacks ${listInWords(stacks)} both overflow`;
}

export function SieveView({ value: step }: { value: number }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const sharings = sieve(step);
  const total = sum(sharings.map(({ times }) => times));
  const corrections = range(step, 1).map(
    (each) => `${STEPS[each]!.length === 1 ? "−" : "+"} ${touchedAt(each)}`,
  );

  return (
    <div class="column">
      <Stepper step={step} last={STEPS.length - 1} pace={2200} onStep={(to) => set({ step: to })} />
      <Verdict open>
        {action(step)}: {step > 0 && `${touchedAt(0)} ${corrections.join(" ")} = `}
        <strong>{formatNumber(total)}</strong>.
      </Verdict>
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
              <span class="spoken">Times counted: </span>
              {formatNumber(times)}
            </b>
          </div>
        ))}
      </div>
    </div>
  );
}
