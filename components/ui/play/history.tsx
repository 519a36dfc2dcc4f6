import type { ComponentChildren, JSX, VNode } from "preact";
import { useWidget, type Stage } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { t } from "#words/message.ts";
import { Button } from "../button.tsx";
import { Timeline } from "./timeline.ts";
import { letterOf } from "./letter.ts";

interface HistoryOptions {
  /** Attributes that come back with the rest, but whose own changes are not worth undoing. */
  readonly along?: readonly string[];
  /** What Undo does once nothing is remembered, as after a reload: take back the last move. */
  readonly back?: Patch;
}

export interface History {
  readonly undo?: () => void;
  readonly redo?: () => void;
  /** For the view's outermost element. They give it the keys, and tell typing from other changes. */
  readonly handlers: JSX.HTMLAttributes<HTMLDivElement>;
}

interface Memory {
  timeline: Timeline<Patch>;
  present: Patch;
  /** The work as the page wrote it. */
  given?: Patch;
  /** The work that an undo or a redo has asked for. */
  awaited?: Patch;
  /** The latest spell of typing in one field, and whether the coming change belongs to it. */
  run?: { readonly field: EventTarget };
  isTyping?: boolean;
}

/** Kept with the element and not the view, so that Reset can be undone too. */
const memories = new WeakMap<Stage, Memory>();

const TYPED = "textarea, input:not([type=radio], [type=checkbox], [type=file])";

/**
 * Undo and redo for the attributes in `names`. It watches the state, so every change to them is a
 * step, whichever control made it. A spell of typing in one field is one step.
 */
export function useHistory(
  names: readonly string[],
  { along = [], back }: HistoryOptions = {},
): History {
  const { state, set, reset, stage } = useWidget();
  const present = Object.fromEntries([...names, ...along].map((name) => [name, state[name]]));
  const isPresent = (moment?: Patch): boolean =>
    moment !== undefined && names.every((name) => moment[name]?.toString() === state[name]);
  const memory: Memory = memories.get(stage) ?? { timeline: new Timeline(), present };
  memories.set(stage, memory);

  if (!isPresent(memory.present)) {
    const isPosedByPage = !reset && !isPresent(memory.given ?? present);
    if (isPresent(memory.awaited)) memory.run = undefined;
    else if (isPosedByPage) memory.timeline = new Timeline();
    else memory.timeline.leave(memory.present, memory.isTyping && memory.run);
    memory.awaited = undefined;
    memory.isTyping = false;
  }
  memory.present = present;
  if (!reset) memory.given = present;

  function travel(to: Patch = { ...present, ...back }): void {
    memory.awaited = to;
    set(to);
  }

  const { timeline } = memory;
  const undo = timeline.canUndo || back ? () => travel(timeline.undo(present)) : undefined;
  const redo = timeline.canRedo ? () => travel(timeline.redo(present)) : undefined;
  return {
    undo,
    redo,
    handlers: {
      onInputCapture({ target }) {
        memory.isTyping = (target as Element).matches(TYPED);
        if (memory.run?.field !== target) memory.run = { field: target! };
      },
      onFocusOut: () => (memory.run = undefined),
      onKeyDown(event) {
        if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
        const letter = letterOf(event);
        const field = event.target as HTMLInputElement;
        // Text that is in no attribute yet is the browser's to undo.
        const isDraft = field.matches(TYPED) && field.type !== "range" && !(field.name in present);
        if (isDraft || (letter !== "z" && letter !== "y")) return;
        event.preventDefault();
        (letter === "y" || event.shiftKey ? redo : undo)?.();
      },
    },
  };
}

interface UndoButtonsProps {
  readonly history: History;
  /** Lets a clicker press them on the projector, in a widget that has no stepper. */
  readonly clicker?: boolean;
  /** Stands between the two, in a centred row. */
  readonly children?: ComponentChildren;
}

export function UndoButtons({ history, clicker, children }: UndoButtonsProps): VNode {
  const { undo, redo } = history;
  const [back, next] = clicker ? ["back", "next"] : [];
  return (
    <>
      <Button
        icon="undo"
        label={t("Undo")}
        data-step={back}
        disabled={!undo}
        waits
        onClick={undo!}
      />
      {children}
      <Button
        icon="redo"
        label={t("Redo")}
        data-step={next}
        disabled={!redo}
        waits
        onClick={redo!}
      />
    </>
  );
}
