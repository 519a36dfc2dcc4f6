import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";

const squash = (text: string): string => text.replace(/\s/g, "");

/** A lesson's text drops spare spaces. This keeps them in view until something else changes it. */
export function useTyped(
  value: string,
  onChange: (text: string) => void,
): [shown: string, type: (text: string) => void] {
  const memory = useRef<{ typed: string; echo?: string }>({ typed: value, echo: value });
  const [, setKeys] = useState(0);
  const { typed, echo } = memory.current;
  const isEcho = echo === undefined ? squash(typed) === squash(value) : echo === value;
  memory.current = { typed: isEcho ? typed : value, echo: value };

  function type(text: string): void {
    memory.current = { typed: text };
    onChange(text);
    setKeys((count) => count + 1);
  }
  return [memory.current.typed, type];
}

interface BoxProps {
  label: string;
  /** Whether the label is only spoken, and stands in the box while that is empty. */
  bare?: boolean;
  value: string;
  /** The least number of lines. Without it, the box has one. */
  lines?: number;
  /** For notation, which no keyboard should correct. */
  exact?: boolean;
  onChange(text: string): void;
}

const MOST_LINES = 14;

export function Box({ label, bare, value, lines, exact, onChange }: BoxProps): VNode {
  const [shown, type] = useTyped(value, onChange);
  const common = {
    value: shown,
    placeholder: bare ? label : undefined,
    autocomplete: "off",
    ...(exact && { spellcheck: false, autocapitalize: "off" as const, class: "compose-exact" }),
    onInput: (event: Event) => type((event.currentTarget as HTMLInputElement).value),
  };
  const rows = lines && Math.max(lines, shown.split("\n", MOST_LINES).length);
  return (
    <label class="compose-box">
      <span class={bare ? "spoken" : "label"}>{label}</span>
      {rows ? <textarea {...common} rows={rows} /> : <input {...common} type="text" />}
    </label>
  );
}
