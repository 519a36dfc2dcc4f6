import type { VNode } from "preact";
import type { Patch, State } from "#runtime/definition.ts";
import { Choice, Toggle } from "#ui/options.tsx";
import { msg, say, t } from "#words/message.ts";

const FLAGS = [
  ["hide-controls", msg("Hide the controls")],
  ["hide-answer", msg("Hide the answer until asked")],
  ["locked", msg("Lock the input")],
] as const;

const THEME_NAMES = [
  ["auto", msg("Automatic")],
  ["light", msg("Light")],
  ["dark", msg("Dark")],
] as const;

/** The attributes that every widget has, as a teacher chooses them. */
export function Presentation({ state, set }: { state: State; set(patch: Patch): void }): VNode {
  return (
    <div class="row share-presentation">
      {FLAGS.map(([name, words]) => (
        <Toggle
          key={name}
          checked={state[name] !== undefined && state[name] !== "false"}
          onChange={(on) => set({ [name]: on || undefined })}
        >
          {say(words)}
        </Toggle>
      ))}
      <Choice
        label={t("Theme")}
        labelled
        options={THEME_NAMES}
        value={state.theme ?? "auto"}
        onChange={(theme) => set({ theme: theme === "auto" ? undefined : theme })}
      />
    </div>
  );
}
