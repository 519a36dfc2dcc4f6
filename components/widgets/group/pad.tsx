import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { range } from "#maths/lists.ts";
import { writeCycles, type Cycle } from "#maths/permutation/permutation.ts";
import { cycleColours, cycleStyle } from "#puzzles/cycles/colours.ts";
import { Button } from "#ui/button.tsx";
import { t } from "#words/message.ts";

interface PadProps {
  readonly first: number;
  readonly count: number;
  /** Adds a counter to the row. */
  onMore?(): void;
  /** The buttons that use what was tapped. `take` gives its text and clears the pad. */
  children(take: (() => string) | undefined): ComponentChildren;
}

/** A row of counters on which cycles are tapped out. */
export function CyclePad({ first, count, onMore, children }: PadProps): VNode {
  const [cycles, setCycles] = useState<readonly Cycle[]>([[]]);
  const [closed, open] = [cycles.slice(0, -1), cycles.at(-1)!];
  const colours = cycleColours(cycles);
  const whole = cycles.filter((cycle) => cycle.length > 1);

  function tap(counter: number): void {
    if (!colours.has(counter)) setCycles([...closed, [...open, counter]]);
    else if (counter === open[0] && open.length > 1) setCycles([...cycles, []]);
    else {
      const without = (cycle: Cycle): Cycle => cycle.filter((other) => other !== counter);
      setCycles([...closed.map(without).filter((cycle) => cycle.length > 1), without(open)]);
    }
  }

  function take(): string {
    setCycles([[]]);
    return writeCycles(whole);
  }

  const draft =
    (closed.length > 0 ? writeCycles(closed) : "") +
    (open.length > 0 ? `(${open.join(" ")} …` : "");
  return (
    <div class="column">
      <p class="note">
        {t(
          "Tap counters in order: each goes to the place of the next. Tap the first again to close the cycle and begin another.",
        )}
      </p>
      <div class="row group-pad" role="group" aria-label={t("Counters")}>
        {range(count, first).map((counter) => (
          <Button
            key={counter}
            aria-pressed={colours.has(counter)}
            style={cycleStyle(colours.get(counter))}
            onClick={() => tap(counter)}
          >
            {counter}
          </Button>
        ))}
        {onMore && <Button icon="plus" label={t("Add a counter")} onClick={onMore} />}
      </div>
      <p class="group-draft" role="status">
        {draft || "()"}
      </p>
      <div class="row">{children(whole.length > 0 ? take : undefined)}</div>
    </div>
  );
}
