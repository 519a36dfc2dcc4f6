import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { describeFault } from "#lessons/faults.ts";
import { useId } from "#runtime/use-id.ts";
import { say, t } from "#words/message.ts";
import { AskEditor } from "./blocks/ask.tsx";
import { ExerciseEditor } from "./blocks/exercise.tsx";
import { fitsForm } from "./blocks/fits-form.ts";
import { WidgetEditor, type BlockProps } from "./blocks/widget.tsx";
import { formWords, isUnfinished, nameOfBlock } from "./names.ts";
import type { Card } from "./plan.ts";
import { ProseEditor } from "./prose/editor.tsx";
import { isKnownBlock, type Shelf } from "./shelf.ts";
import { Tool } from "./tool.tsx";
import { Box } from "./typed.tsx";
import type { PlacedFault } from "./use-checked.ts";

function Form({ name, ...props }: BlockProps & { name: string }): VNode {
  if (name === "ask") return <AskEditor {...props} />;
  if (name === "exercise") return <ExerciseEditor {...props} />;
  if (name !== "" && name !== "notes") return <WidgetEditor name={name} {...props} />;
  return (
    <ProseEditor
      label={name ? t("Notes") : t("Text")}
      prompt={
        name
          ? t("What to say or watch for. Pupils never get this.")
          : t("Write what pupils should read")
      }
      value={props.body}
      onChange={(body) => props.onChange(body, "prose")}
    />
  );
}

interface CardProps extends Pick<BlockProps, "onChange"> {
  card: Card;
  shelf: Shelf;
  faults: readonly PlacedFault[];
  onUp?(): void;
  onDown?(): void;
  onCopy(): void;
  onDelete(): void;
}

/** One block of a step. Lines that no form could show are edited as they are written. */
export function CardEditor(props: CardProps): VNode {
  const { card, shelf, faults, onChange } = props;
  const { name, body } = card;
  const id = useId();
  const [wantsText, setWantsText] = useState(false);
  const hasFields = name !== "" && name !== "notes";
  const hasForm = !hasFields || (isKnownBlock(shelf, name) && fitsForm(card, faults));
  const isText = wantsText || !hasForm;
  // A question that is still being filled in is not a mistake to be shown in red.
  const messages = new Map(
    faults.map((fault) => [
      say(isText ? describeFault(fault) : formWords(fault)),
      !isText && isUnfinished(fault) ? "note" : "fault",
    ]),
  );

  function retype(text: string): void {
    setWantsText(true);
    onChange(text, "text");
  }
  return (
    <div
      class="compose-card"
      data-card={card.id}
      data-name={name}
      role="group"
      aria-labelledby={id}
      tabIndex={-1}
    >
      <div class="compose-heading">
        <h3 id={id} class="label">
          {nameOfBlock(card, shelf)}
        </h3>
        <div>
          {hasFields && (
            <Tool
              icon="code"
              label={t("Edit as text")}
              pressed={isText}
              onClick={hasForm ? () => setWantsText(!isText) : undefined}
            />
          )}
          <Tool icon="up" label={t("Move up")} onClick={props.onUp} />
          <Tool icon="down" label={t("Move down")} onClick={props.onDown} />
          <Tool icon="copy" label={t("Duplicate")} onClick={props.onCopy} />
          <Tool icon="bin" label={t("Delete")} onClick={props.onDelete} />
        </div>
      </div>
      <div class="column">
        {isText ? (
          <Box
            label={t("One setting on each line, as name: value")}
            lines={4}
            exact
            value={body}
            onChange={retype}
          />
        ) : (
          <Form name={name} body={body} onChange={onChange} />
        )}
      </div>
      <div class="compose-faults" aria-live="polite">
        {[...messages].map(([message, look]) => (
          <p class={look}>{message}</p>
        ))}
      </div>
    </div>
  );
}
