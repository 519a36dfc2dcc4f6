import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import type { WidgetElement } from "#runtime/element.ts";
import { patched } from "#runtime/state.ts";
import { say } from "#words/message.ts";
import { GiveDialog, Ways } from "./give.tsx";
import { heightsOf } from "./heights.ts";
import { Presentation } from "./presentation.tsx";
import { warningOf } from "./warning.ts";

/** What a widget's Share opens. */
export function ShareDialog({ onClose }: { onClose(): void }): VNode {
  const { stage, name, definition, state: shown, projecting } = useWidget();
  const element = stage.element as WidgetElement;
  const [choices, setChoices] = useState<Patch>({});
  const [warning, setWarning] = useState<string>();
  const [heights] = useState(() => (projecting ? undefined : heightsOf(element)));
  const state = patched(shown, choices, definition);
  const isChanged = Object.keys(choices).some((key) => state[key] !== shown[key]);
  const lack = definition.awayFromPage?.(state);
  // Asking for a result may draw the widget, which cannot be done in the middle of a drawing.
  useLayoutEffect(() => queueMicrotask(() => setWarning(warningOf(element.result))), []);

  return (
    <GiveDialog onClose={onClose}>
      <Ways
        name={name}
        state={state}
        heights={heights}
        onScreen={{ element, changed: isChanged ? state : undefined }}
        warning={warning ?? (lack && say(lack))}
        // The composer shows the answers.
        isAddable={!element.shadowRoot!.querySelector("[data-homework]")}
      >
        <Presentation state={state} set={(patch) => setChoices({ ...choices, ...patch })} />
      </Ways>
    </GiveDialog>
  );
}
