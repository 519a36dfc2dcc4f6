import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useId } from "#runtime/use-id.ts";
import { Button } from "#ui/button.tsx";
import { msg, say, t, type Words } from "#words/message.ts";

/** Text to take away. Where the clipboard is forbidden, it is selected for the reader to copy. */
export function CopyBox({ label, text }: { label: string; text: string }): VNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; message: Words }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: msg("Copied.") });
    } catch {
      box.current?.focus();
      box.current?.select();
      setOutcome({ text, message: msg("This page may not copy for you. Press Ctrl+C, or ⌘C.") });
    }
  }

  return (
    <div class="share-copy">
      <label class="label" for={id}>
        {label}
      </label>
      <textarea ref={box} id={id} value={text} rows={5} readOnly spellcheck={false} />
      <div class="row">
        <Button class="primary" onClick={() => void copy()}>
          {t("Copy")}
        </Button>
        <span role="status">{outcome?.text === text && say(outcome.message)}</span>
      </div>
    </div>
  );
}
