import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { writeCell } from "#readers/counting/read.ts";
import { valueAt, type Cell } from "#maths/counting/stack-table.ts";
import { t } from "#words/message.ts";
import { rich } from "#ui/rich.tsx";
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
    const values = { stack: picked.stacks, most: summands.length - 1 };
    return summands.length === 1
      ? t("Stack {stack} can only be empty, so there is one term.", values)
      : t("One term for each height of stack {stack}, from 0 to {most, number}.", values);
  }
  return picked.pieces === 0
    ? t("A boundary cell: with no stacks and no pieces there is one way, which is to do nothing.")
    : t(
        "A boundary cell: with no stacks there is nowhere to put {pieces, plural, one {# piece} other {# pieces}}.",
        { pieces: picked.pieces },
      );
}

/** The picked cell's sum, written out. */
export function Sum({ sheet }: { sheet: Sheet }): VNode {
  const { picked, summands, count } = sheet;
  const [wantsAll, setWantsAll] = useState(false);
  const isLong = summands.length > MOST_TERMS;
  const isCut = isLong && !wantsAll;
  const written = sheet.isEdited(picked) ? sheet.shown(picked) : undefined;

  function byRule(): bigint | undefined {
    if (sheet.isSecret(picked)) return undefined;
    if (picked.stacks === 0) return valueAt(count.plain, picked);
    const terms = summands.map(sheet.shown);
    return terms.includes(undefined) ? undefined : (terms as bigint[]).reduce((a, b) => a + b);
  }

  const term = (cell: Cell): VNode => (
    <Term
      key={writeCell(cell)}
      sign={cell.pieces === picked.pieces ? "=" : "+"}
      name={nameOf(cell)}
      value={sheet.isSecret(picked) ? undefined : sheet.shown(cell)}
    />
  );

  return (
    <div class="stacks-sum picture">
      <p
        class={isLong && wantsAll ? "stacks-terms scrolls" : "stacks-terms"}
        tabIndex={isLong && wantsAll ? 0 : undefined}
      >
        <Term
          name={written === undefined ? nameOf(picked) : t("By the rule")}
          value={written === undefined ? sheet.shown(picked) : byRule()}
        />
        {(isCut ? summands.slice(0, FIRST_TERMS) : summands).map(term)}
        {isCut && <span class="stacks-sign"> + ⋯ </span>}
        {isCut && term(summands.at(-1)!)}
      </p>
      <p class="note">
        {written === undefined
          ? reason(sheet)
          : rich("{cell} is overwritten with {value}, and the next column uses that.", {
              cell: nameOf(picked),
              value: <Brief value={written} digits={CELL_DIGITS} />,
            })}{" "}
        {isLong && (
          <Button class="quiet controls" onClick={() => setWantsAll(!wantsAll)}>
            {wantsAll
              ? t("Show fewer terms")
              : t("Show all {count, plural, one {# term} other {# terms}}", {
                  count: summands.length,
                })}
          </Button>
        )}
      </p>
    </div>
  );
}
