import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { patched } from "#runtime/state.ts";
import { Dialog } from "#ui/dialog.tsx";
import { t } from "#words/message.ts";
import { SharePanel } from "./panel.tsx";
import { Presentation } from "./presentation.tsx";

const USUAL_HEIGHT = 560;

export function ShareDialog({ onClose }: { onClose(): void }): VNode {
  const { stage, name, definition, state: shown, projecting } = useWidget();
  const [choices, setChoices] = useState<Patch>({});
  const state = patched(shown, choices, definition);
  const height = (!projecting && stage.element?.clientHeight) || USUAL_HEIGHT;

  return (
    <Dialog title={t("Share and embed")} onClose={onClose}>
      <SharePanel name={name} definition={definition} state={state} height={height}>
        <Presentation state={state} set={(patch) => setChoices({ ...choices, ...patch })} />
      </SharePanel>
    </Dialog>
  );
}
