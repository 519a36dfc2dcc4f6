import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { writeCell } from "#readers/counting/read.ts";
import { sameCell, valueAt, type Cell } from "#maths/counting/stack-table.ts";
import { Brief } from "../numbers.tsx";
import { nameOf, type Sheet } from "../sheet.ts";
import type { Draft, Editing } from "../use-edits.ts";
import { CELL_DIGITS } from "./columns.ts";

interface CellProps {
  sheet: Sheet;
  cell: Cell;
  /** Its place in the row, as CSS. */
  place: string;
  /** Stands in for the number while one is being typed. */
  children?: ComponentChildren;
}

export function GridCell({ sheet, cell, place, children }: CellProps): VNode {
  const { picked, summands, count } = sheet;
  const value = sheet.shown(cell);
  const isPicked = sameCell(cell, picked);
  const height = picked.pieces - cell.pieces;
  const isSummand = cell.stacks === picked.stacks - 1 && height >= 0 && height < summands.length;
  const isEdited = sheet.isEdited(cell);
  const isChanged = !isEdited && value !== undefined && value !== valueAt(count.plain, cell);
  const classes = [
    isSummand && "summand",
    isSummand && height === 0 && "lowest",
    isSummand && height === summands.length - 1 && "highest",
    isEdited && "edited",
    isChanged && "changed",
    value === 0n && "zero",
  ];
  const remark = isEdited ? "overwritten" : isChanged && "changed by an edit";

  const look = classes.filter(Boolean).join(" ") || undefined;

  // Preact skips an element that it has drawn before, so a scroll or a key redraws few cells.
  return useMemo(
    () => (
      <div
        role="gridcell"
        class={look}
        style={place}
        data-cell={writeCell(cell)}
        aria-colindex={cell.stacks + 2}
        aria-selected={isPicked || undefined}
        tabIndex={isPicked ? 0 : undefined}
      >
        {children ||
          (value === undefined ? (
            <span class={isPicked ? undefined : "spoken"}>?</span>
          ) : (
            <Brief value={value} digits={CELL_DIGITS} />
          ))}
        {remark && <span class="spoken">, {remark}</span>}
      </div>
    ),
    [value, look, isPicked, place, children || undefined],
  );
}

interface EditorProps {
  draft: Draft;
  editing: Editing;
  /** The id of the message that says why the text was refused. */
  faultId: string;
}

export function CellEditor({ draft, editing, faultId }: EditorProps): VNode {
  const input = useRef<HTMLInputElement>(null);

  useLayoutEffect(() => {
    const field = input.current!;
    field.focus();
    // A key that opened the editor has begun a number. Otherwise typing replaces the old one.
    if (draft.begun) field.setSelectionRange(1, 1);
    else field.select();
  }, []);

  // Leaving the field enters its number, which is all that a phone's number pad offers. The wait
  // tells that apart from a field that is being taken away, or a window that has lost the focus.
  function onBlur(): void {
    setTimeout(() => {
      const field = input.current;
      if (field && (field.getRootNode() as ShadowRoot).activeElement !== field) editing.commit();
    });
  }

  return (
    <input
      ref={input}
      type="text"
      inputMode="numeric"
      enterKeyHint="done"
      autocomplete="off"
      value={draft.text}
      aria-label={`New value of ${nameOf(draft.cell)}`}
      aria-invalid={Boolean(draft.message)}
      aria-describedby={draft.message && faultId}
      onBlur={onBlur}
      onInput={(event) => editing.type(event.currentTarget.value)}
    />
  );
}
