import type { VNode } from "preact";
import { range, switched } from "#maths/lists.ts";
import { parityOf } from "#maths/permutation/permutation.ts";
import { carelessSort, isSorted, type Switch } from "#maths/permutation/sorting.ts";
import { seededRandom } from "#maths/random.ts";
import { plural } from "#words/format.ts";
import { ParityWord } from "#puzzles/proof-figures/counts.tsx";
import {
  newRow,
  Row,
  ROW_LENGTH,
  withSwitch,
  type SwitchedRow,
} from "#puzzles/proof-figures/row.tsx";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import { useStyles } from "#runtime/styles.ts";
import css from "./styles.css?inline";

export const ROBOT_LIMIT = 200;
const ROBOT_TEAM = 20;
const BLUNDERS = 10;

interface Sorting extends SwitchedRow {
  readonly tries: readonly number[];
  readonly robots: number;
}

export function SortRowView({ value }: { value: Sorting }): VNode {
  useStyles(css);
  const { set } = useWidget();
  const { start, row, switches, tries, robots } = value;
  const random = seededRandom(String(start));
  const all = [...tries, ...range(robots).map(() => carelessSort(start, BLUNDERS, random).length)];
  const even = all.filter((count) => parityOf(count) === "even").length;
  const made = plural(switches.length, "switch", "switches");

  function make(places: Switch): void {
    const finished = isSorted(switched(row, ...places)) ? [switches.length + 1] : [];
    set({ ...withSwitch(value, places), tries: [...tries, ...finished].join(" ") || undefined });
  }

  return (
    <div class="column">
      <div class="picture row centred">
        <Row value={value} onSwitch={make} />
      </div>
      <Tally tries={all} />
      <Verdict open tone={isSorted(row) ? parityOf(switches.length) : "plain"}>
        {isSorted(row) ? (
          <>
            Sorted in {made}, an <ParityWord of={switches.length} /> number.
          </>
        ) : (
          `${made} so far.`
        )}
        {all.length > 0 && ` Finished tries: ${all.length - even} odd and ${even} even.`}
      </Verdict>
      <Controls>
        <Button
          icon="undo"
          class={isSorted(row) ? "primary" : undefined}
          disabled={switches.length === 0}
          onClick={() => set({ switches: undefined })}
        >
          Same row again
        </Button>
        <Button
          disabled={robots >= ROBOT_LIMIT}
          onClick={() => set({ robots: Math.min(robots + ROBOT_TEAM, ROBOT_LIMIT) })}
        >
          Let {ROBOT_TEAM} robots try
        </Button>
        <Button
          icon="shuffle"
          onClick={() => set({ ...newRow(), tries: undefined, robots: undefined })}
        >
          New row
        </Button>
      </Controls>
    </div>
  );
}

/** A bar for each number of switches that a robot can take, and for any more that a reader took. */
function Tally({ tries }: { tries: readonly number[] }): VNode {
  const heights = new Map(range(BLUNDERS + ROW_LENGTH).map((count) => [count, 0]));
  for (const count of tries) heights.set(count, (heights.get(count) ?? 0) + 1);
  const bars = [...heights].sort(([a], [b]) => a - b);
  const tallest = Math.max(4, ...heights.values());
  const spoken = bars
    .filter(([, height]) => height > 0)
    .map(([count, height]) => `${plural(height, "try", "tries")} took ${count}`);
  return (
    <div
      class="tally"
      role="img"
      aria-label={`Switches needed: ${spoken.join(", ") || "no tries"}.`}
    >
      {tries.length === 0 && <p class="note tally-empty">Each finished try will add to a bar.</p>}
      <div class="tally-bars">
        {bars.map(([count, height]) => (
          <div key={count} class={parityOf(count)}>
            <span style={{ "--share": height / tallest }} data-height={height || undefined} />
            {count}
          </div>
        ))}
      </div>
      <p class="label centred">Finished tries, by the number of switches</p>
    </div>
  );
}
