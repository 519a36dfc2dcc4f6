import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeCell } from "#readers/counting/read.ts";
import { valueAt, type Cell } from "#maths/counting/stack-table.ts";
import { formatNumber, plural } from "#words/format.ts";
import { Button } from "#ui/button.tsx";
import { CELL_DIGITS } from "./grid/columns.ts";
import { Brief } from "./numbers.tsx";
import { nameOf, type Sheet } from "./sheet.ts";

const MOST_TERMS = 12;
const FIRST_TERMS = 3;

function Term({ sign, name, value }: { sign?: string; name: string; value?: bigint }): VNode {
  return (
    <span class="stacks-term">
      {sign && <span class="stacks-sign"> {sign} </span>}
      <span>
        <small>{name}</small>
        <span class="spoken">, </span>
        <b>{value === undefined ? "?" : <Brief value={value} digits={CELL_DIGITS} />}</b>
      </span>
    </span>
  );
}

/** What the rule says about the picked cell, in words. */
function reason({ picked, summands }: Sheet): string {
  if (picked.stacks > 0) {
    const most = formatNumber(summands.length - 1);
    return summands.length === 1
      ? `Stack ${picked.stacks} can only be empty, so there is one term.`
      : `One term for each height of stack ${picked.stacks}, from 0 to ${most}.`;
  }
  return picked.pieces === 0
    ? "A boundary cell: with no stacks and no pieces there is one way, which is to do nothing."
    : `A boundary cell: with no stacks there is nowhere to put ${plural(picked.pieces, "piece")}.`;
}

/** The picked cell's sum, written out. */
export function Sum({ sheet }: { sheet: Sheet }): VNode {
  const { picked, summands, count } = sheet;
  const [wantsAll, setWantsAll] = useState(false);
  const isLong = summands.length > MOST_TERMS;
  const isCut = isLong && !wantsAll;
  const written = sheet.isEdited(picked) ? sheet.shown(picked) : undefined;

  function byRule(): bigint | undefined {
    if (picked.stacks === 0) return valueAt(count.plain, picked);
    const terms = summands.map(sheet.shown);
    return terms.includes(undefined) ? undefined : (terms as bigint[]).reduce((a, b) => a + b);
  }

  const term = (cell: Cell): VNode => (
    <Term
      key={writeCell(cell)}
      sign={cell.pieces === picked.pieces ? "=" : "+"}
      name={nameOf(cell)}
      value={sheet.shown(cell)}
    />
  );

  return (
    <div class="stacks-sum picture">
      <p
        class={isLong && wantsAll ? "stacks-terms scrolls" : "stacks-terms"}
        tabIndex={isLong && wantsAll ? 0 : undefined}
      >
        <Term
          name={written === undefined ? nameOf(picked) : "By the rule"}
          value={written === undefined ? sheet.shown(picked) : byRule()}
        />
        {(isCut ? summands.slice(0, FIRST_TERMS) : summands).map(term)}
        {isCut && <span class="stacks-sign"> + ⋯ </span>}
        {isCut && term(summands.at(-1)!)}
      </p>
      <p class="note">
        {written === undefined ? (
          reason(sheet)
        ) : (
          <>
            {nameOf(picked)} is overwritten with <Brief value={written} digits={CELL_DIGITS} />, and
            the next column uses that.
          </>
        )}{" "}
        {isLong && (
          <Button class="quiet controls" onClick={() => setWantsAll(!wantsAll)}>
            {wantsAll ? "Show fewer terms" : `Show all ${plural(summands.length, "term")}`}
          </Button>
        )}
      </p>
    </div>
  );
}
