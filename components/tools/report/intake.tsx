import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#ui/button.tsx";
import { FileButton } from "#ui/file-button.tsx";
import { t } from "#words/message.ts";
import type { Actions } from "./actions.ts";
import { Camera } from "./camera.tsx";

/** Where hand-ins and lessons go in. It shrinks to one line once there is something to show. */
export function Intake({ add, isEmpty }: Pick<Actions, "add"> & { isEmpty: boolean }): VNode {
  const [text, setText] = useState("");

  async function addText(): Promise<void> {
    if (await add(text)) setText((now) => (now === text ? "" : now));
  }

  return (
    <div class="report-intake controls" data-empty={isEmpty || undefined}>
      {isEmpty && (
        <div class="column">
          <h2>{t("Drop the hand-ins here, with their lesson")}</h2>
          <p class="note">
            {t(
              "Pupils’ files, a zip of them, a form’s spreadsheet or whole emails will all do. Or scan each pupil’s QR code with this device.",
            )}
          </p>
          <p class="note">{t("Mailboxes, Word files, PDFs and a backup can go in too.")}</p>
        </div>
      )}
      <div class="row">
        <FileButton
          multiple
          icon="plus"
          class={isEmpty ? "primary" : undefined}
          onPick={(...files) => void add(files)}
        >
          {t("Choose files")}
        </FileButton>
        <Camera add={add} />
        <div class="report-paste">
          <textarea
            rows={1}
            aria-label={t("Paste hand-ins")}
            placeholder={t("Or paste hand-ins here")}
            spellcheck={false}
            autocomplete="off"
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
          <Button disabled={text.trim() === ""} onClick={() => void addText()}>
            {t("Add")}
          </Button>
        </div>
      </div>
    </div>
  );
}
