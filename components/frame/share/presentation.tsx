import type { VNode } from "preact";
import type { Patch, State } from "#runtime/definition.ts";
import { Choice, Toggle } from "#ui/options.tsx";

const FLAGS = [
  ["hide-controls", "Hide the controls"],
  ["hide-answer", "Hide the answer until asked"],
  ["locked", "Lock the input"],
] as const;

const THEME_NAMES = [
  ["auto", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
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
          {words}
        </Toggle>
      ))}
      <Choice
        label="Theme"
        labelled
        options={THEME_NAMES}
        value={state.theme ?? "auto"}
        onChange={(theme) => set({ theme: theme === "auto" ? undefined : theme })}
      />
    </div>
  );
}
