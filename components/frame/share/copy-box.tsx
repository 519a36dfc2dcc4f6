import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useId } from "#runtime/use-id.ts";
import { Button } from "#ui/button.tsx";

/** Text to take away. Where the clipboard is forbidden, it is selected for the reader to copy. */
export function CopyBox({ label, text }: { label: string; text: string }): VNode {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const [outcome, setOutcome] = useState<{ text: string; message: string }>();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, message: "Copied." });
    } catch {
      box.current?.focus();
      box.current?.select();
      setOutcome({ text, message: "This page may not copy for you. Press Ctrl+C, or ⌘C." });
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
          Copy
        </Button>
        <span role="status">{outcome?.text === text && outcome.message}</span>
      </div>
    </div>
  );
}
