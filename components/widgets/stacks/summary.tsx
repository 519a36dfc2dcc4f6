import type { VNode } from "preact";
import type { Count } from "#maths/counting/count.ts";
import { stepOf } from "#maths/counting/fill-order.ts";
import { valueAt } from "#maths/counting/stack-table.ts";
import { sum } from "#maths/lists.ts";
import { formatNumber, plural } from "#words/format.ts";
import { Fold } from "#ui/controls.tsx";
import { Verdict } from "#ui/verdict.tsx";
import { CELL_DIGITS } from "./grid/columns.ts";
import { Brief, digitCount, Exact } from "./numbers.tsx";
import { nameOf, type Sheet } from "./sheet.ts";

const SENTENCE_DIGITS = 30;

function Figure({ value }: { value: bigint }): VNode {
  return (
    <strong class="stacks-figure">
      <Brief value={value} digits={SENTENCE_DIGITS} />
    </strong>
  );
}

function Ways({ count }: { count: Count }): VNode {
  const { problem, arrangements } = count;
  const pieces = plural(problem.pieces, "piece");
  const stacks = plural(problem.capacities.length, "stack");
  return arrangements === 0n ? (
    <>
      There are <Figure value={0n} /> ways to share {pieces} among {stacks}, with room for{" "}
      {formatNumber(sum(problem.capacities))} in all.
    </>
  ) : (
    <>
      {pieces} can be shared among {stacks} in <Figure value={arrangements} />{" "}
      {arrangements === 1n ? "way" : "ways"}.
    </>
  );
}

export function Summary({ sheet }: { sheet: Sheet }): VNode {
  const { count, corner, picked, filled } = sheet;
  const { edits, plain, arrangements, colourings, positions } = count;

  if (filled !== undefined && filled < stepOf(corner, corner)) {
    const value = sheet.shown(picked);
    return (
      <Verdict open>
        {filled === 0 && "Column 0 is given. "}
        {nameOf(picked)} is {value === undefined ? "still to come" : <Figure value={value} />}, with{" "}
        {plural(stepOf(corner, corner) - filled, "cell")} to go.
      </Verdict>
    );
  }

  const byRule = valueAt(plain, corner);
  return (
    <Verdict>
      {edits.length === 0 ? (
        <Ways count={count} />
      ) : (
        <>
          With {plural(edits.length, "cell")} overwritten, {nameOf(corner)}{" "}
          {arrangements === byRule ? "is still" : "comes to"} <Figure value={arrangements} />
          {arrangements !== byRule && (
            <>
              {" "}
              in place of <Brief value={byRule} digits={SENTENCE_DIGITS} />
            </>
          )}
          .
        </>
      )}
      {colourings > 1n && arrangements !== 0n && (
        <>
          {" "}
          With <Figure value={colourings} /> colourings of each, that makes{" "}
          <Figure value={positions} /> positions.
        </>
      )}
    </Verdict>
  );
}

/** In full, the numbers that are too long to stand in a cell or a sentence. */
export function EveryDigit({ sheet }: { sheet: Sheet }): VNode | null {
  const { count, corner, picked } = sheet;
  const isFinished = sheet.shown(corner) !== undefined;
  const hasColours = isFinished && count.colourings > 1n;
  const entries: [name: string, value: bigint | undefined, room: number][] = [
    [`The picked cell, ${nameOf(picked)}`, sheet.shown(picked), CELL_DIGITS],
    ["Arrangements", sheet.shown(corner), SENTENCE_DIGITS],
    ["Colourings", hasColours ? count.colourings : undefined, SENTENCE_DIGITS],
    ["Positions", hasColours ? count.positions : undefined, SENTENCE_DIGITS],
  ];
  if (entries.every(([, value, room]) => digitCount(value ?? 0n) <= room)) return null;
  return (
    <Fold title="Every digit" reading>
      <dl class="stacks-digits">
        {entries.map(
          ([name, value], index) =>
            value !== undefined && (
              <div key={index}>
                <dt class="label">
                  {name}: {plural(digitCount(value), "digit")}
                </dt>
                <dd>
                  <Exact value={value} />
                </dd>
              </div>
            ),
        )}
      </dl>
    </Fold>
  );
}
