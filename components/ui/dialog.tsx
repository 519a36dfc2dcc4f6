import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useStyles } from "#runtime/styles.ts";
import { useId } from "#runtime/use-id.ts";
import { t } from "#words/message.ts";
import { Button } from "./button.tsx";
import css from "./dialog.css?inline";

interface DialogProps {
  title: ComponentChildren;
  /** Makes room for a whole widget. */
  wide?: boolean;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is drawn. */
export function Dialog({ title, wide, onClose, children }: DialogProps): VNode {
  useStyles(css);
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current!.showModal(), []);

  return (
    <dialog
      ref={dialog}
      class={wide ? "dialog dialog-wide" : "dialog"}
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && close()}
      // The widget beneath must not take these keys for moves.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="column">
        <div class="dialog-title">
          <h2 id={id}>{title}</h2>
          <Button class="quiet" icon="close" label={t("Close")} onClick={close} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
