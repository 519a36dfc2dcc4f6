import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { quoteLeftOut } from "#readers/text/left-out.ts";
import { useWidget } from "#runtime/context.ts";
import type { Patch } from "#runtime/definition.ts";
import { useStyles } from "#runtime/styles.ts";
import { useId } from "#runtime/use-id.ts";
import { say, type Words } from "#words/message.ts";
import css from "./field.css?inline";

export interface FieldProps {
  /** The attribute that the field edits. */
  attribute: string;
  label: Words;
  /** What to show while the attribute is absent. By default, the attribute's default. */
  shown?: string;
  /** How the text was read, or what may be typed. */
  note?: ComponentChildren;
  /** Other attributes to change along with this one, such as a step to rewind. */
  also?: Patch | ((text: string) => Patch);
  /** The least number of lines. A field with lines keeps the line ends of pasted text. */
  lines?: number;
  numeric?: boolean;
}

const MOST_LINES = 8;
/** About as many characters as a phone's field takes before it wraps. */
const LINE_LENGTH = 36;

/** Reckoned and not measured, so that typing forces no layout and a still has the same height. */
function rowsFor(text: string, least: number): number {
  const lines = text.split("\n", MOST_LINES);
  const rows = lines.reduce((sum, line) => sum + (Math.ceil(line.length / LINE_LENGTH) || 1), 0);
  return Math.max(least, Math.min(rows, MOST_LINES));
}

/** Edits an attribute's text directly, so that nothing typed is ever lost or rewritten. */
export function Field(props: FieldProps): VNode {
  const { attribute, label, shown, note, also, lines, numeric } = props;
  useStyles(css);
  const { state, set, fault, locked, definition, leftOut, addField } = useWidget();
  const id = useId();
  const spec = definition.attributes[attribute];
  const fallback = shown ?? spec?.default ?? "";
  const message = fault?.attribute === attribute ? fault.message : undefined;
  const value = state[attribute] ?? fallback;
  const quoted = quoteLeftOut(leftOut[attribute]);
  useLayoutEffect(() => addField(attribute), [attribute]);

  const common = {
    id,
    name: attribute,
    value,
    // It shows only in an empty field, and changing it costs a layout.
    placeholder: value ? undefined : fallback,
    readOnly: locked && spec?.problem,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    "aria-invalid": Boolean(message),
    "aria-describedby": message || note || quoted ? `${id}-note` : undefined,
    onInput(event: Event) {
      // Chromium holds typed text in two bytes a character. A copy takes one, and is read faster.
      const text: string = JSON.parse(
        JSON.stringify((event.currentTarget as HTMLInputElement).value),
      );
      set({ ...(typeof also === "function" ? also(text) : also), [attribute]: text });
    },
  };

  return (
    <div class="field">
      <label class="label" for={id}>
        {say(label)}
      </label>
      {lines ? (
        <textarea {...common} rows={rowsFor(value, lines)} />
      ) : (
        <input {...common} type="text" inputMode={numeric ? "numeric" : undefined} />
      )}
      {message ? (
        <p id={`${id}-note`} key="fault" class="fault" role="alert">
          {message}
        </p>
      ) : (
        (note || quoted) && (
          <p id={`${id}-note`} class="note">
            {note} {quoted && <span class="left-out">{say(quoted)}</span>}
          </p>
        )
      )}
    </div>
  );
}
