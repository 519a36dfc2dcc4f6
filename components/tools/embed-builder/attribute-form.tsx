import type { VNode } from "preact";
import { Select, Toggle } from "#ui/options.tsx";
import type { AttributeSpec, Definition, Patch, State } from "#runtime/definition.ts";
import { currentLanguage, ENGLISH } from "#words/language.ts";
import { t } from "#words/message.ts";

interface InputProps {
  name: string;
  spec: AttributeSpec;
  text: string | undefined;
  set(patch: Patch): void;
}

function AttributeInput({ name, spec, text, set }: InputProps): VNode {
  if (spec.flag) {
    const checked = (text ?? spec.default ?? "false") !== "false";
    return (
      <Toggle checked={checked} onChange={(on) => set({ [name]: on })}>
        <span class="label" lang="en">
          {name}
        </span>
      </Toggle>
    );
  }
  if (spec.choices) {
    return (
      <Select
        label={name}
        // Left unset, a choice may follow from other settings, so the default is not shown for it.
        options={[["", t("Not set")], ...spec.choices.map((choice) => [choice, choice] as const)]}
        value={text ?? ""}
        onChange={(choice) => set({ [name]: choice || undefined })}
      />
    );
  }
  return (
    <label class="field">
      <span class="label" lang="en">
        {name}
      </span>
      <textarea
        rows={2}
        value={text ?? ""}
        placeholder={spec.default}
        spellcheck={false}
        onInput={(event) => set({ [name]: event.currentTarget.value || undefined })}
      />
    </label>
  );
}

interface FormProps {
  definition: Definition;
  meanings: Readonly<Record<string, string>>;
  state: State;
  set(patch: Patch): void;
}

/** One input for each attribute that a definition declares. */
export function AttributeForm({ definition, meanings, state, set }: FormProps): VNode {
  return (
    <>
      {currentLanguage() !== ENGLISH && (
        <p class="note">
          {t(
            "These settings are the widget’s HTML attributes. Their names and notes are in English.",
          )}
        </p>
      )}
      <div class="builder-attributes">
        {Object.entries(definition.attributes).map(([name, spec]) => (
          <div key={name}>
            <AttributeInput name={name} spec={spec} text={state[name]} set={set} />
            <p class="note" lang="en">
              {meanings[name]!.replaceAll("`", "")}
            </p>
          </div>
        ))}
      </div>
    </>
  );
}
