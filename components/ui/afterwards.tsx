import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWidget, WidgetContext } from "#runtime/context.ts";
import { inTurn } from "#runtime/in-turn.ts";
import { isDrawingLate } from "#runtime/pace.ts";

interface AfterwardsProps {
  /** A selector that the widget must hold a match for. By default, a key or a drag has just ended. */
  readonly during?: string;
  /** Goes before the other parts that are waiting. */
  readonly first?: boolean;
  readonly children: ComponentChildren;
}

export const TYPING = ".field > :focus:not(select)";
const PRESSED = ":is(button, summary, label > input):active";
/** The reader may be going for one of the part's own buttons. */
const HURRIED_BY = ["focusout", "mouseup"];

/**
 * A part that follows a frame or so behind, so that a key or a finger need not wait for it. It must
 * publish no result, nor lag while a field of its own has the focus.
 */
export function Afterwards({ during, first, children }: AfterwardsProps): VNode {
  const widget = useWidget();
  const [, redraw] = useState({});
  const own = useRef<{ shown?: VNode; turn?: "awaited" | "come" }>({}).current;
  const root = widget.stage.element?.shadowRoot;
  function come(event?: Event): void {
    // Nothing may move from under a finger. The release has chosen its target, and comes before the click.
    if (event?.type !== "mouseup" && root!.querySelector(PRESSED)) return inTurn(come);
    for (const type of HURRIED_BY) root!.removeEventListener(type, come);
    if (!own.turn) return;
    own.turn = "come";
    redraw({});
  }
  if (
    own.shown &&
    own.turn !== "come" &&
    root &&
    (during ? root.querySelector(during) : isDrawingLate())
  ) {
    if (!own.turn) {
      inTurn(come, first);
      for (const type of HURRIED_BY) root.addEventListener(type, come);
    }
    own.turn = "awaited";
    // Preact passes over the very same element, and the old context comes with it.
    return own.shown;
  }
  own.turn = undefined;
  return (own.shown = <WidgetContext.Provider value={widget}>{children}</WidgetContext.Provider>);
}
