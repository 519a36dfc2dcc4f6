import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Count } from "#maths/counting/count.ts";
import { cellAtStep, stepOf } from "#maths/counting/fill-order.ts";
import { range } from "#maths/lists.ts";
import { Button } from "#ui/button.tsx";
import { Controls } from "#ui/controls.tsx";
import { downloadCsv } from "#ui/download.ts";
import { Stepper } from "#ui/stepper.tsx";
import { Answer } from "#ui/verdict.tsx";
import { useWidget } from "#runtime/context.ts";
import type { Sheet } from "./sheet.ts";
import type { Editing } from "./use-edits.ts";

const FILL_PACE_MS = 600;

/** Filling the table step by step. */
export function FillSteps({ sheet }: { sheet: Sheet }): VNode | null {
  const { set } = useWidget();
  const { filled, corner } = sheet;
  if (filled === undefined) return null;
  return (
    <Stepper
      unit="Cell"
      step={filled}
      last={stepOf(corner, corner)}
      pace={FILL_PACE_MS}
      onStep={(step) => set({ filled: step, cell: undefined })}
    />
  );
}

function save({ problem, table }: Count): void {
  const rows = range(problem.pieces + 1).map((pieces) => [
    pieces,
    ...table.map((column) => column[pieces]!),
  ]);
  downloadCsv("stacks.csv", [["pieces / stacks", ...range(table.length)], ...rows]);
}

export function Tools({ sheet, editing }: { sheet: Sheet; editing: Editing }): VNode {
  const { set, locked } = useWidget();
  const { filled, corner, picked, count } = sheet;
  const edits = count.edits.length;
  // Once shown, the ways back stay: a button that went as it was pressed would strand the keyboard.
  const hasEdited = useRef(false);
  hasEdited.current ||= edits > 0;

  function finishColumn(): void {
    const { stacks } = cellAtStep(filled! + 1, corner);
    set({ filled: stepOf({ pieces: corner.pieces, stacks }, corner), cell: undefined });
  }

  return (
    <Controls>
      <Button
        aria-pressed={filled !== undefined}
        onClick={() => set({ filled: filled === undefined ? 0 : undefined, cell: undefined })}
      >
        Fill step by step
      </Button>
      {filled !== undefined && (
        <Button disabled={filled >= stepOf(corner, corner)} onClick={finishColumn}>
          Finish the column
        </Button>
      )}
      {!locked && <Button onClick={() => editing.type()}>Overwrite cell</Button>}
      {!locked && hasEdited.current && (
        <>
          <Button icon="undo" disabled={!sheet.isEdited(picked)} onClick={editing.restore}>
            Restore cell
          </Button>
          <Button disabled={edits === 0} onClick={editing.restoreAll}>
            Restore all
          </Button>
        </>
      )}
      <Answer>
        <Button icon="download" onClick={() => save(count)}>
          CSV
        </Button>
      </Answer>
    </Controls>
  );
}
