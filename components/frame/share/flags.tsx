import type { VNode } from "preact";
import type { State } from "#runtime/definition.ts";
import { Toggle } from "#ui/options.tsx";
import { msg, say } from "#words/message.ts";

const FLAGS = [
  ["hide-controls", msg("Hide the controls")],
  ["hide-answer", msg("Hide the answer until asked")],
  ["locked", msg("Lock the input")],
] as const;

/** Unlike the reader of attributes, it refuses nothing: a tick box has to show something. */
export function isOn(text: string | undefined): boolean {
  return text !== undefined && !/^(false|no|off|0)$/i.test(text);
}

interface FlagsProps {
  state: State;
  onChange(flag: string, text: "true" | undefined): void;
}

/** What a teacher can hide or lock in any widget. */
export function Flags({ state, onChange }: FlagsProps): VNode {
  return (
    <>
      {FLAGS.map(([flag, words]) => (
        <Toggle
          checked={isOn(state[flag])}
          onChange={(on) => onChange(flag, on ? "true" : undefined)}
        >
          {say(words)}
        </Toggle>
      ))}
    </>
  );
}
