import { useState } from "preact/hooks";
import { readCellValue, writeEdits } from "#readers/counting/read.ts";
import { sameCell, type Cell, type Edit } from "#maths/counting/stack-table.ts";
import { InputError } from "#readers/text/input-error.ts";
import type { Message } from "#words/message.ts";
import { useWidget } from "#runtime/context.ts";
import type { Sheet } from "./sheet.ts";

export interface Draft {
  readonly cell: Cell;
  readonly text: string;
  /** Whether the text was typed, and is not just the cell's old number. */
  readonly begun: boolean;
  /** Why the text was refused. */
  readonly message?: Message;
}

export interface Editing {
  /** What is being typed into the picked cell. */
  readonly draft?: Draft;
  /** Opens the picked cell for typing, holding `text` or else its number. */
  type(text?: string): void;
  /** Writes the draft into the table, and says whether it could. */
  commit(): boolean;
  cancel(): void;
  restore(): void;
  restoreAll(): void;
}

/** `edits` are the attribute's, which may be ahead of the table while a large one is rebuilt. */
export function useEdits(sheet: Sheet, edits: readonly Edit[]): Editing {
  const { set, locked } = useWidget();
  const { picked } = sheet;
  const [opened, setDraft] = useState<Draft>();
  const draft = opened && !locked && sameCell(opened.cell, picked) ? opened : undefined;
  if (opened && !draft) setDraft(undefined);

  function write(value: bigint | undefined): void {
    const others = edits.filter((edit) => !sameCell(edit, picked));
    const all = value === undefined ? others : [...others, { ...picked, value }];
    if (value !== undefined || others.length < edits.length) {
      set({ edits: writeEdits(all) || undefined });
    }
  }

  function commit(): boolean {
    if (!draft) return true;
    try {
      const value = draft.text.trim() === "" ? undefined : readCellValue(draft.text);
      if (value === undefined || value !== sheet.shown(picked)) write(value);
      setDraft(undefined);
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // Cancel takes the focus away too, and that must not open the draft again.
      setDraft((open) => open && { ...open, message: error.words });
      return false;
    }
  }

  return {
    draft,
    type: (typed) => {
      const text = typed ?? String(sheet.shown(picked) ?? "");
      setDraft({ cell: picked, text, begun: typed !== undefined });
    },
    commit,
    cancel: () => setDraft(undefined),
    restore() {
      setDraft(undefined);
      write(undefined);
    },
    restoreAll() {
      setDraft(undefined);
      set({ edits: undefined });
    },
  };
}
