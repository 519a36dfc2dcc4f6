import type { VNode } from "preact";
import type { Count } from "#maths/counting/count.ts";
import { stepOf } from "#maths/counting/fill-order.ts";
import { valueAt } from "#maths/counting/stack-table.ts";
import { sum } from "#maths/lists.ts";
import { forPlural } from "#words/format.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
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
  const { pieces, capacities } = count.problem;
  const values = { pieces, stacks: capacities.length, ways: <Figure value={count.arrangements} /> };
  return count.arrangements === 0n
    ? rich(
        "There are {ways} ways to share {pieces, plural, one {# piece} other {# pieces}} among {stacks, plural, one {# stack} other {# stacks}}, with room for {room, number} in all.",
        { ...values, room: sum(capacities) },
      )
    : rich(
        "{pieces, plural, one {# piece} other {# pieces}} can be shared among {stacks, plural, one {# stack} other {# stacks}} in {count, plural, one {{ways} way} other {{ways} ways}}.",
        { ...values, count: forPlural(count.arrangements) },
      );
}

function Overwritten({ sheet: { count, corner } }: { sheet: Sheet }): VNode {
  const byRule = valueAt(count.plain, corner);
  const values = {
    edits: count.edits.length,
    cell: nameOf(corner),
    value: <Figure value={count.arrangements} />,
    byRule: <Brief value={byRule} digits={SENTENCE_DIGITS} />,
  };
  return count.arrangements === byRule
    ? rich(
        "With {edits, plural, one {# cell} other {# cells}} overwritten, {cell} is still {value}.",
        values,
      )
    : rich(
        "With {edits, plural, one {# cell} other {# cells}} overwritten, {cell} comes to {value} in place of {byRule}.",
        values,
      );
}

function Filling({ sheet, left }: { sheet: Sheet; left: number }): VNode {
  const value = sheet.shown(sheet.picked);
  const cell = nameOf(sheet.picked);
  return value === undefined
    ? rich("{cell} is still to come, with {left, plural, one {# cell} other {# cells}} to go.", {
        cell,
        left,
      })
    : rich("{cell} is {value}, with {left, plural, one {# cell} other {# cells}} to go.", {
        cell,
        left,
        value: <Figure value={value} />,
      });
}

export function Summary({ sheet }: { sheet: Sheet }): VNode {
  const { count, corner, filled } = sheet;
  const { edits, arrangements, colourings, positions } = count;

  if (filled !== undefined && filled < stepOf(corner, corner)) {
    return (
      <Verdict open>
        {filled === 0 && t("Column 0 is given.")}{" "}
        <Filling sheet={sheet} left={stepOf(corner, corner) - filled} />
      </Verdict>
    );
  }

  return (
    <Verdict>
      {edits.length === 0 ? <Ways count={count} /> : <Overwritten sheet={sheet} />}{" "}
      {colourings > 1n &&
        arrangements !== 0n &&
        rich(
          "With {each, plural, one {{colourings} colouring} other {{colourings} colourings}} of each, that makes {all, plural, one {{positions} position} other {{positions} positions}}.",
          {
            each: forPlural(colourings),
            colourings: <Figure value={colourings} />,
            all: forPlural(positions),
            positions: <Figure value={positions} />,
          },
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
    [t("The picked cell, {cell}", { cell: nameOf(picked) }), sheet.shown(picked), CELL_DIGITS],
    [t("Arrangements"), sheet.shown(corner), SENTENCE_DIGITS],
    [t("Colourings"), hasColours ? count.colourings : undefined, SENTENCE_DIGITS],
    [t("Positions"), hasColours ? count.positions : undefined, SENTENCE_DIGITS],
  ];
  if (entries.every(([, value, room]) => digitCount(value ?? 0n) <= room)) return null;
  return (
    <Fold title={t("Every digit")} reading>
      <dl class="stacks-digits">
        {entries.map(
          ([name, value], index) =>
            value !== undefined && (
              <div key={index}>
                <dt class="label">
                  {t("{name}: {digits, plural, one {# digit} other {# digits}}", {
                    name,
                    digits: digitCount(value),
                  })}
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
