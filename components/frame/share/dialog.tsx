import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "#words/message.ts";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { patched } from "#runtime/state.ts";
import { Button } from "#ui/button.tsx";
import { SharePanel } from "./panel.tsx";
import { Presentation } from "./presentation.tsx";

const USUAL_HEIGHT = 560;

export function ShareDialog({ onClose }: { onClose(): void }): VNode {
  const { stage, name, definition, state: shown, projecting } = useWidget();
  const dialog = useRef<HTMLDialogElement>(null);
  const [choices, setChoices] = useState<Patch>({});
  const [height, setHeight] = useState(USUAL_HEIGHT);
  const state = patched(shown, choices, definition);
  const close = (): void => dialog.current?.close();

  useLayoutEffect(() => {
    const element = dialog.current!;
    if (!projecting) setHeight(element.closest(".frame")!.clientHeight);
    element.showModal();
  }, []);

  return (
    <dialog
      ref={dialog}
      class="share"
      aria-label="Share and embed"
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
    >
      <div class="column">
        <div class="share-title">
          <h2>Share and embed</h2>
          <Button class="quiet" icon="close" label="Close" onClick={close} />
        </div>
        <SharePanel
          shared={{ site: stage.site, name, title: say(definition.title), state }}
          height={height}
        />
        <Presentation state={state} set={(patch) => setChoices({ ...choices, ...patch })} />
      </div>
    </dialog>
  );
}
